import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { priced, priceField } from '../support/pages';
import { useRig } from '../support/rig';

const rig = useRig();
const MODIFIED = 'Wed, 01 Jul 2026 10:00:00 GMT';
const bodies = (watch) => watch.requests().filter(({ status }) => status === 200).length;
const dated = (body, date) => (request) => ({
  status: request.headers['if-modified-since'] === date ? 304 : 200,
  headers: { 'last-modified': date },
  body,
});

test('twelve addresses take seven conditional requests, five fetches, five 304s and seven bodies', async () => {
  const { api } = rig.extension;
  let serial = 0;
  const good = Array.from({ length: 7 }, (_, index) =>
    index < 4 ? { body: priced('$1'), etag: '"a"' } : dated(priced('$1'), MODIFIED),
  );
  const known = [];
  for (const route of [...good, priced('$1'), priced('$1'), () => ({ body: priced('$1'), etag: `W/"${serial++}"` })]) {
    known.push(await rig.watch(priceField, route));
  }
  for (let sweep = 0; sweep < 3; sweep++) await api.check(known.map(({ id }) => id));
  const all = [...known, await rig.watch(priceField, priced('$1')), await rig.watch(priceField, priced('$1'))];
  rig.site.set(known[0].path, { body: priced('$2'), etag: '"b"' });
  rig.site.set(known[6].path, dated(priced('$2'), 'Thu, 02 Jul 2026 10:00:00 GMT'));
  const before = rig.site.requests.length;

  const results = await api.check(all.map(({ id }) => id));

  const tally = (words) => Object.fromEntries(words.map((word) => [word, words.filter((one) => one === word).length]));
  expect(tally(results.map(({ plan }) => plan))).toEqual({ conditional: 7, fetch: 5 });
  expect(tally(rig.site.requests.slice(before).map(({ status }) => status))).toEqual({ 304: 5, 200: 7 });
  expect(tally(results.map(({ outcome }) => outcome))).toEqual({ changed: 2, unchanged: 8, baseline: 2 });
  expect(await known[9].notices()).toMatchObject([{ kind: 'downgraded' }]);
});

test.each([
  ['strong ETag', { body: priced('$1'), etag: '"a"' }],
  ['weak ETag', { body: priced('$1'), etag: 'W/"a"' }],
  ['Last-Modified', dated(priced('$1'), MODIFIED)],
])('an honest %s server sends few bodies in 60 checks, but is audited', async (_name, route) => {
  const watch = await rig.watch(priceField, route);
  await watch.outcomes(...Array(60));
  expect(bodies(watch)).toBeLessThanOrEqual(9);
  expect(bodies(watch)).toBeGreaterThanOrEqual(3);
  expect((await watch.status()).counters).toMatchObject({ checks: 60, notModified: 60 - bodies(watch) });
});

test('a frozen ETag is caught within 20 checks and not trusted again', async () => {
  const watch = await rig.watch(priceField, { body: priced('$1'), etag: '"stuck"' });
  await watch.check();
  expect(await watch.outcomes({ body: priced('$2'), etag: '"stuck"' }, ...Array(19))).toContain('changed');
  await watch.outcomes(...Array(5));
  await watch.edit({ name: 'Renamed' });
  await watch.check();
  expect(await watch.check({ body: priced('$3'), etag: '"stuck"' })).toMatchObject({
    plan: 'fetch',
    outcome: 'changed',
  });
});

test('a long max-age hides nothing', async () => {
  const cached = (price) => ({ body: priced(price), headers: { 'cache-control': 'max-age=86400' } });
  const watch = await rig.watch(priceField);
  expect(await watch.outcomes(cached('$1'), cached('$2'))).toEqual(['baseline', 'changed']);
});

test('a page is skipped while its date in a sitemap index stands', async () => {
  const { site } = rig;
  const watch = await rig.watch({ ...priceField, sitemap: site.url('/index.xml') }, priced('$1'));
  const xml = (root, entry, url, date) => ({
    headers: { 'content-type': 'application/xml' },
    body: `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><${entry}><loc>${url}</loc><lastmod>${date}</lastmod></${entry}></${root}>`,
  });
  site.set('/index.xml', xml('sitemapindex', 'sitemap', site.url('/pages.xml'), '2026-01-01'));
  site.set('/pages.xml', xml('urlset', 'url', site.url(watch.path), '2026-01-01'));
  await watch.check();
  expect(await watch.check()).toMatchObject({ plan: 'skip', outcome: 'unchanged' });
  expect(watch.requests()).toHaveLength(1);
  site.set('/pages.xml', xml('urlset', 'url', site.url(watch.path), '2026-02-01'));
  expect(await watch.check(priced('$2'))).toMatchObject({ plan: 'fetch', outcome: 'changed' });
});

test('watches of one address share a request, even when only one has validators', async () => {
  const first = await rig.watch(priceField, { body: priced('$1'), etag: '"a"' });
  await first.check();
  const second = await rig.watch({ url: rig.site.url(first.path), fields: [{ name: 'title', selector: 'h1' }] });
  for (let sweep = 0; sweep < 2; sweep++) await rig.extension.api.check([first.id, second.id]);
  expect(first.requests().map(({ status }) => status)).toEqual([200, 200, 304]);
});

test('a host gets at most two requests at once', async () => {
  let [open, most] = [0, 0];
  const slow = async () => {
    most = Math.max(most, ++open);
    await sleep(100);
    open--;
    return priced('$1');
  };
  const watches = await Promise.all(Array.from({ length: 6 }, () => rig.watch(priceField, slow)));
  await rig.extension.api.check(watches.map(({ id }) => id));
  expect(most).toBe(2);
});
