// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { readShop } from './shop';

const card = (name) =>
  `<li><a href="/${name}"><img alt=""></a><span class="price">$9.99</span><button>Add to cart</button></li>`;

test.each([
  '<p>$120.50</p>',
  '<p>Price: $120.50</p><p>Shipping: $4.99</p>',
  '<p>Free delivery over $50</p><p>$120.50 + $5 shipping</p>',
  '<p class="price"><del>$150</del> <ins>$120.50</ins></p>',
  '<p class="price"><s>$150</s> $120.50</p>',
  '<p>Was $150, now $120.50</p>',
  '<p><span class="old-price">$150</span><span class="price">$120.50</span><span>Save $29.50</span></p>',
  '<p><span class="regular-price">$120.50</span></p><p>Members: $110</p>',
  '<p><span class="a1">$150</span><span class="b2">$120.50</span></p>',
  '<dl><dt>List price:</dt><dd>$150</dd><dt>Our price:</dt><dd>$120.50</dd></dl>',
  '<p class="price"><sup>$</sup><span>120</span><sup>50</sup></p>',
  '<p class="price">$120<sup>.50</sup></p>',
  '<p class="price">4 payments of $30.13</p><p class="price">$120.50</p>',
  '<p class="price" hidden>$99</p><p class="price">$120.50</p>',
  '<p><span class="price">$120.50</span> <span class="price">($6.03/kg)</span></p>',
  `<ul>${card('a')}${card('b')}</ul><p>$120.50</p>`,
  `<p>${'A sturdy desk. '.repeat(12)}</p>`.repeat(4).concat('<p>$120.50</p>'),
  `<p>${'A sturdy desk. '.repeat(12)}</p>`.repeat(30).concat('<p>$120.50</p><button>Add to cart</button>'),
])('the price of %s is the one to pay', (body) => {
  expect(readShop(body).price).toBe('120.5');
});

test.each([
  `<ul>${card('a')}${card('b')}</ul>`,
  '<div class="related-products"><p class="price">$9.99</p><p>In stock</p><button>Add to cart</button></div>',
  '<section><h2>You may also like</h2><p class="price">$9.99</p><button>Add to cart</button></section>',
])('a sold-out product takes nothing from %s', (others) => {
  expect(readShop(`<p>Currently unavailable.</p>${others}`)).toMatchObject({
    price: null,
    availability: 'out_of_stock',
  });
});

test.each([
  ['<button>Add to cart</button>', 'in_stock'],
  ['<p>Only 2 left in stock</p>', 'in_stock'],
  ['<p>In stock, free delivery</p>', 'in_stock'],
  ['<p>Back in stock!</p><button>Add to cart</button>', 'in_stock'],
  ['<label>Small – sold out</label><button>Add to bag</button>', 'in_stock'],
  ['<p>Not available for store pickup</p><button>Add to cart</button>', 'in_stock'],
  ['<p style="display:none">Sold out</p><button>Add to cart</button>', 'in_stock'],
  ['<p>Chat is unavailable</p><button>Add to cart</button>', 'in_stock'],
  ['<button>Pre-order now</button>', 'preorder'],
  ['<p>Sold out</p><button disabled>Add to cart</button>', 'out_of_stock'],
  ['<p>Availability: Out of stock</p><button>Add to cart</button>', 'out_of_stock'],
  ['<p class="stock">Out of stock</p><button>Add to cart</button>', 'out_of_stock'],
  ['<button>Notify me when available</button>', 'out_of_stock'],
  ['<button>Email me when back in stock</button>', 'out_of_stock'],
  ['<p>Back in stock soon</p>', 'out_of_stock'],
  ['<p>No longer in stock</p>', 'out_of_stock'],
  ['<p>Derzeit nicht auf Lager</p>', 'out_of_stock'],
  ['<p>Nicht mehr auf Lager</p>', 'out_of_stock'],
  ['<p>Rupture de stock</p>', 'out_of_stock'],
  ['<p>Нет в наличии</p>', 'out_of_stock'],
  ['<p>この商品は在庫切れです</p>', 'out_of_stock'],
  ['', null],
  ['<p>Available in three colours</p>', null],
  ['<p>Check if it is in stock</p>', null],
  ['<button disabled>Add to cart</button>', null],
  ['<p>Sold out</p><button>Add to cart</button>', 'out_of_stock'],
  ['<span class="badge">Sold out</span><button>Add to cart</button>', null],
])('%s means %s', (body, availability) => {
  expect(readShop(`<p>$120</p>${body}`)).toMatchObject({ price: '120', availability });
});

test('details are read from their labels', () => {
  const table = `<table><tr><th>Marke</th><td>Acme</td></tr><tr><th>Art.-Nr.:</th><td>D-4711</td></tr></table>
    <p>EAN: 4006381333931</p>`;
  expect(readShop(`<p>120 €</p>${table}`)).toMatchObject({ brand: 'Acme', sku: 'D-4711', gtin: '4006381333931' });
});

test('without a SKU, the shop’s own number serves', () => {
  expect(readShop('<p>$120</p>', { path: '/p/oak-desk-481516.html' }).sku).toBe('481516');
  expect(readShop('<p>$120</p>').sku).toBeNull();
});

test('the name is the product’s, not the logo’s', () => {
  expect(readShop('<p>$120</p>', { heading: '<h1 class="logo">Example Shop</h1><h2>Oak Desk</h2>' }).name).toBe(
    'Oak Desk',
  );
});

test.each([
  '<h1>Sign in</h1><input type="password">',
  '<h1>503 Service Unavailable</h1><p>The shop is temporarily unavailable.</p>',
])('a page without a product has no fields: %s', (heading) => {
  const row = readShop('', { heading, path: '/p/481516' });
  expect(Object.values(row).filter(Boolean)).toEqual([]);
});

test('a catalogue has no price of its own', () => {
  const card = (n) => `<div class="card"><h3><a href="/p/${n}">Desk ${n}</a></h3><b class="price">$${n}9</b></div>`;
  expect(readShop([1, 2, 3].map(card).join(''), { heading: '<h1>Desks</h1>' }).price).toBeNull();
});
