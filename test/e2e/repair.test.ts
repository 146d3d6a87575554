import { expect, test } from 'vitest';
import { page } from '../support/pages';
import { useRig } from '../support/rig';

const rig = useRig();

const offer = (content) =>
  page(`<div class="offer"><h2>Blue kettle</h2>${content}<p class="stock">In stock</p></div>
    <aside><h2>Also bought</h2><p>Toaster <span class="price-a1">$25</span></p></aside>`);
const labelled = (name, price) => offer(`<p>Price: <span class="${name}">${price}</span></p>`);
const price = { name: 'price', selector: '.price-a1', type: 'money' };
const amounts = (changes) => changes.map(({ diff }) => [diff.price.from?.amount, diff.price.to?.amount]);

test('a repair keeps the history, is noted once, and is kept', async () => {
  const watch = await rig.watch({ fields: [price] });
  const pages = [
    ['price-a1', '$40'],
    ['price-a1', '$38'],
    ['price-b2', '$38'],
    ['price-b2', '$35'],
    ['cost', '$30'],
  ];
  expect(await watch.outcomes(...pages.slice(0, 4).map((one) => labelled(...one)))).toEqual([
    'baseline',
    'changed',
    'unchanged',
    'changed',
  ]);
  expect(await watch.notices()).toMatchObject([
    { kind: 'repaired', text: expect.stringContaining('price'), before: { fields: [price] } },
  ]);
  expect((await watch.status()).fields[0].selector).not.toBe(price.selector);

  await watch.check(labelled(...pages[4]));
  expect(amounts(await watch.changes())).toEqual([
    ['40', '38'],
    ['38', '35'],
    ['35', '30'],
  ]);
});

test('a look-alike is not read for a deleted field: the check fails and the record stays', async () => {
  const watch = await rig.watch({ fields: [price] }, labelled('price-a1', '$40'));
  await watch.check();
  const before = await watch.records();
  expect(await watch.check(offer(''))).toMatchObject({
    outcome: 'failed',
    reason: expect.stringMatching(/pick it again/i),
  });
  expect(await watch.records()).toEqual(before);
  expect(await watch.changes()).toEqual([]);
  expect(await watch.outcomes(labelled('price-a1', '$40'))).toEqual(['unchanged']);
});

test('one field gone from a page that is still itself is empty, not its look-alike', async () => {
  const watch = await rig.watch({ fields: [price, { name: 'stock', selector: '.stock' }] });
  await watch.outcomes(labelled('price-a1', '$40'), offer(''), offer('<i></i>'), labelled('price-a1', '$42'));
  expect(amounts(await watch.changes())).toEqual([
    ['40', undefined],
    [undefined, '42'],
  ]);
});

const table = (headers, ...rows) =>
  page(
    `<table><thead><tr><th>${headers.join('<th>')}</thead><tbody>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`,
  );
const cases = {
  item: 'tbody tr',
  key: ['area'],
  fields: ['area', 'fresh', 'total'].map((name, index) => ({ name, selector: `td:nth-child(${index + 1})` })),
};
const HEADERS = ['Area', 'New', 'Total'];

test('columns follow their headers through being dropped and restored', async () => {
  const watch = await rig.watch(cases);
  const full = table(HEADERS, ['North', 4, 120], ['South', 7, 95]);
  await watch.outcomes(full, table(['Area', 'Total'], ['North', 120], ['South', 95]), full);
  expect((await watch.changes()).map(({ diff }) => Object.keys(diff))).toEqual(Array(4).fill(['fresh']));
  expect((await watch.records()).map(({ values }) => values)).toContainEqual({
    area: 'North',
    fresh: '4',
    total: '120',
  });
});

test('an empty table counts misses, and a missing one does not', async () => {
  const watch = await rig.watch(cases);
  const outcomes = await watch.outcomes(
    table(HEADERS, ['North', 4, 120], ['South', 7, 95]),
    page('<p>See our new dashboard.</p>'),
    table(HEADERS),
  );
  expect(outcomes).toEqual(['baseline', 'failed', 'unchanged']);
  expect((await watch.records()).map(({ misses }) => misses)).toEqual([1, 1]);
});
