import { expect, test } from 'vitest';
import { useRig } from '../support/rig';

const rig = useRig();

function shop({ price, stock, related }) {
  const offers = { price, priceCurrency: 'USD', availability: `https://schema.org/${stock}` };
  const data = { '@type': 'Product', name: 'Oak Desk', sku: 'D-1', brand: 'Acme', offers };
  return `<!doctype html><html lang="en"><title>Oak Desk | Shop</title>
    <script type="application/ld+json">${JSON.stringify(data)}</script>
    <h1>Oak Desk</h1><p class="price"><del>$150.00</del> $${price}</p>
    <button>${stock === 'InStock' ? 'Add to cart' : 'Sold out'}</button>
    <section class="related"><a href="/stool">Pine Stool</a><p class="price">$${related}</p></section>`;
}

test('the product preset reports a restock and a price drop, and nothing about other products', async () => {
  const watch = await rig.watch({ preset: 'product' });
  const outcomes = await watch.outcomes(
    shop({ price: '120.00', stock: 'OutOfStock', related: 15 }),
    shop({ price: '120', stock: 'OutOfStock', related: 12 }),
    shop({ price: '99.50', stock: 'InStock', related: 12 }),
    '<title>Shop</title><h1>One moment</h1><p>The shop is temporarily unavailable.</p>',
  );
  expect(outcomes).toEqual(['baseline', 'unchanged', 'changed', 'failed']);
  const price = { amount: '99.5', currency: 'USD' };
  const [{ values }] = await watch.records();
  expect(values).toEqual({ name: 'Oak Desk', price, availability: 'in_stock', sku: 'D-1', gtin: null, brand: 'Acme' });
  expect(await watch.changes()).toMatchObject([
    { diff: { price: { from: { amount: '120' }, to: price }, availability: { from: 'out_of_stock', to: 'in_stock' } } },
  ]);
});
