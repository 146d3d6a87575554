// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { jsonLd, offer, product, readShop } from './shop';

describe('JSON-LD', () => {
  test('gives every field', () => {
    const data = product({
      name: 'Oak Desk &amp; Drawer',
      sku: 'D-1',
      gtin13: '4006381333931',
      brand: { name: 'Acme' },
    });
    expect(readShop(jsonLd({ ...data, offers: offer('120.50') }))).toEqual({
      name: 'Oak Desk & Drawer',
      price: '120.5',
      currency: 'USD',
      availability: 'in_stock',
      sku: 'D-1',
      gtin: '4006381333931',
      brand: 'Acme',
    });
  });

  test('is followed through a graph, past other products', () => {
    const graph = [
      product({ name: 'Pine Stool', offers: offer(15) }),
      product({ offers: { '@id': '#offer' }, isRelatedTo: product({ offers: offer(7) }) }),
      offer(120, 'PreOrder', { '@id': '#offer' }),
    ];
    expect(readShop(jsonLd({ '@graph': graph }))).toMatchObject({ price: '120', availability: 'preorder' });
  });

  test.each([
    ['a trailing comma and a raw line break', '{"@type":"Product","name":"Oak\nDesk","offers":{"price":"120",},}'],
    ['a comment around it', '//<![CDATA[\n{"@type":"Product","offers":{"price":120}};\n//]]>'],
    ['an unescaped quote', '{"@type":"Product","name":"Oak Desk","description":"48" wide","offers":{"price":"120"}}'],
  ])('is read despite %s', (_, text) => {
    expect(readShop(`<script type="application/ld+json">${text}</script>`).price).toBe('120');
  });

  test.each([
    [{ '@type': 'AggregateOffer', lowPrice: 120, highPrice: 150 }],
    [{ priceSpecification: [{ price: 150, priceType: 'https://schema.org/ListPrice' }, { price: 120 }] }],
    [[offer(80, 'InStock', { itemCondition: 'UsedCondition' }), offer(120)]],
    [offer('$120.00')],
  ])('gives the price to pay of %j', (offers) => {
    expect(readShop(jsonLd(product({ offers }))).price).toBe('120');
  });

  test('gives no price for zero, and no barcode with a wrong check digit', () => {
    const data = product({ gtin13: '4006381333932', offers: offer(0, 'OutOfStock') });
    expect(readShop(jsonLd(data))).toMatchObject({ price: null, gtin: null, availability: 'out_of_stock' });
  });

  test('yields to the page when it holds the struck-out price, or the stock of better days', () => {
    const shown = '<p><del>$150</del> $120</p><button disabled>Sold out</button>';
    expect(readShop(shown + jsonLd(product({ offers: offer(150) })))).toMatchObject({
      price: '120',
      currency: 'USD',
      availability: 'out_of_stock',
    });
  });

  test('does not yield to a badge that a theme keeps in every page', () => {
    const shown = '<span class="badge badge--sold-out">Sold out</span><button>Add to cart</button>';
    expect(readShop(shown + jsonLd(product({ offers: offer(120) }))).availability).toBe('in_stock');
  });
});

describe('variants', () => {
  const small = offer(100, 'OutOfStock', { sku: 'D-S', url: '/desk?variant=11', name: 'Oak Desk - Small' });
  const medium = offer(120, 'InStock', { sku: 'D-M', url: '/desk?variant=12', name: 'Oak Desk - Medium' });
  const large = offer(140, 'InStock', { sku: 'D-L', url: '/desk?variant=13', name: 'Oak Desk - Large' });
  const listed = jsonLd(product({ offers: [large, small, medium] }));
  const grouped = jsonLd({
    '@type': 'ProductGroup',
    name: 'Oak Desk',
    hasVariant: [large, small, medium].map(({ sku, name, ...offers }) => product({ sku, name, offers })),
  });

  test.each([listed, grouped])('are chosen by the address, even when the page shows another', (data) => {
    const row = readShop(`<p class="price">$140</p>${data}`, { path: '/desk?variant=11' });
    expect(row).toMatchObject({ price: '100', availability: 'out_of_stock', sku: 'D-S' });
  });

  test.each([
    '<form><input type="hidden" name="id" value="13"></form>',
    '<select><option>Small</option><option selected>Large</option></select>',
  ])('are chosen by %s', (form) => {
    expect(readShop(form + listed)).toMatchObject({ price: '140', sku: 'D-L' });
    expect(readShop(form + grouped)).toMatchObject({ price: '140', sku: 'D-L' });
  });

  test('stand together when none is chosen', () => {
    expect(readShop(listed)).toMatchObject({ price: '120', availability: 'in_stock' });
  });

  test('are read from a storefront’s state, in cents', () => {
    const variant = (id, price, available) => ({ id, price, available, sku: `D-${id}`, compare_at_price: null });
    const state = { title: 'Oak Desk', variants: [variant(11, 10000, true), variant(12, 12050, false)] };
    const row = readShop(`<script>window.product = ${JSON.stringify(state)};</script>`, { path: '/desk?variant=12' });
    expect(row).toMatchObject({ price: '120.5', availability: 'out_of_stock', sku: 'D-12' });
  });

  test('are read from a form’s variations', () => {
    const variation = (size, price) => ({
      attributes: { attribute_size: size },
      display_price: price,
      is_in_stock: true,
    });
    const form = `<form data-product_variations='${JSON.stringify([variation('s', 100), variation('l', 140)])}'></form>`;
    expect(readShop(`<p class="price">$100 – $140</p>${form}`, { path: '/desk?attribute_size=l' }).price).toBe('140');
  });
});

test.each([
  [
    'microdata',
    `<div itemscope itemtype="https://schema.org/Product"><meta itemprop="name" content="Oak Desk">
      <div itemprop="offers" itemscope itemtype="https://schema.org/Offer"><span itemprop="price">1.200,00</span>
      <meta itemprop="priceCurrency" content="EUR"><link itemprop="availability" href="https://schema.org/SoldOut"></div></div>`,
  ],
  [
    'RDFa',
    `<div vocab="https://schema.org/" typeof="Product"><div property="offers" typeof="Offer">
      <span property="price" content="1200.00"></span><span property="priceCurrency" content="EUR"></span>
      <link property="availability" href="https://schema.org/OutOfStock"></div></div>`,
  ],
  [
    'Open Graph',
    `<meta property="product:price:amount" content="1.200,00"><meta property="product:price:currency" content="EUR">
      <meta property="product:availability" content="oos">`,
  ],
  [
    'a framework’s state',
    `<script id="__NEXT_DATA__" type="application/json">{"props":{"related":[{"name":"Oak Desk","price":5}],
      "product":{"name":"Oak Desk","price":{"list":1500,"sales":{"value":1200,"currency":"EUR"}},"inStock":false}}}</script>`,
  ],
  [
    'a script’s object',
    `<script>track('view', { name: 'Oak Desk', price: '1200.00', currency: 'EUR', sold_out: true, })</script>`,
  ],
])('%s gives price and stock', (_, body) => {
  expect(readShop(body, { lang: 'de' })).toMatchObject({
    price: '1200',
    currency: 'EUR',
    availability: 'out_of_stock',
  });
});
