import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { page, priced, priceField } from '../support/pages';
import { useRig } from '../support/rig';

const rig = useRig();

function endless(_request, response) {
  const chunk = Buffer.alloc(1_000_000, 'x');
  const pour = () => response.destroyed || response.write(chunk, pour);
  response.writeHead(200, { 'content-type': 'text/html' });
  pour();
}

test.each([
  ['an endless response', endless, /limit is 20 MB/],
  [
    'a compression bomb',
    { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(200_000_000)) },
    /limit is 20 MB/,
  ],
  ['deep nesting', `${'<div>'.repeat(500_000)}<b id="p">$2</b>`, /nests its elements/],
  ['a redirect loop', ({ path }) => ({ status: 302, headers: { location: path } }), /loop/],
])('%s is refused, and the records stay', async (_name, route, reason) => {
  const watch = await rig.watch(priceField, priced('$1'));
  await watch.check();
  expect(await watch.check(route)).toMatchObject({ outcome: 'failed', reason: expect.stringMatching(reason) });
  expect(await watch.records()).toMatchObject([{ values: { price: { amount: '1' } } }]);
});

test('a list may have 50,000 records and no more', async () => {
  const list = (length) => page(`<ul>${Array.from({ length }, (_, index) => `<li>Row ${index}</li>`).join('')}</ul>`);
  const watch = await rig.watch({ item: 'li', key: ['text'], fields: [{ name: 'text', selector: ':scope' }] });
  expect(await watch.outcomes(list(50_000))).toEqual(['baseline']);
  expect(await watch.check(list(50_001))).toMatchObject({ outcome: 'failed', reason: expect.stringMatching(/50,000/) });
  expect((await watch.status()).recordCount).toBe(50_000);
});

test('a pattern that would take a backtracking engine for ever gives its answer', async () => {
  const fields = [{ name: 'text', selector: '#p', pattern: '(a+)+$|(b)' }];
  const watch = await rig.watch({ fields }, priced(`${'a'.repeat(50_000)}!b`));
  expect(await watch.outcomes(undefined)).toEqual(['baseline']);
});

test('a site without permission is not asked, and says so', async () => {
  const watch = await rig.watch({ ...priceField, url: rig.site.url('/ungranted', 'shop.test') });
  expect(await watch.check()).toMatchObject({
    outcome: 'failed',
    reason: expect.stringMatching(/permission to read shop\.test/),
  });
  expect(rig.site.requestsTo('/ungranted')).toEqual([]);
});

test('reading a page runs none of its scripts and loads none of its parts', async () => {
  const parts =
    '<img src="/leak"><script src="/leak"></script><link rel="stylesheet" href="/leak"><iframe src="/leak"></iframe>';
  const watch = await rig.watch(priceField, priced('$1') + parts);
  await watch.outcomes(
    undefined,
    `${priced('$2')}<div><template shadowrootmode="open">${parts}</template></div>${parts}`,
  );
  await sleep(500);
  expect(await watch.changes()).toHaveLength(1);
  expect(rig.site.requestsTo('/leak')).toEqual([]);
});
