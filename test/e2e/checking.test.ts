import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { numbered, page, permitList, permits, priced, priceField } from '../support/pages';
import { useRig } from '../support/rig';

const rig = useRig();

test('the first run is silent, and a change is logged with before and after', async () => {
  const watch = await rig.watch(priceField);
  expect(await watch.outcomes(priced('$1,200'), priced('$1200.00'), priced('$999.50'))).toEqual([
    'baseline',
    'unchanged',
    'changed',
  ]);
  const changes = await watch.changes();
  expect(changes).toMatchObject([{ type: 'updated', watchId: watch.id, recordKey: (await watch.records())[0].key }]);
  expect(changes[0].diff.price).toMatchObject({ from: { amount: '1200' }, to: { amount: '999.5' } });
  await expect.poll(() => rig.extension.badge()).toBe('1');
});

test('reordered rows are no change', async () => {
  const [a, b, c] = numbered(3);
  const watch = await rig.watch(permitList);
  expect(await watch.outcomes(permits([a, b, c]), permits([c, a, b]))).toEqual(['baseline', 'unchanged']);
});

test('a vanished row is removed on exactly the third check, also when the second and third are 304s', async () => {
  const watch = await rig.watch(permitList);
  await watch.check({ body: permits(numbered(4)), etag: '"a"' });
  expect(await watch.outcomes({ body: permits(numbered(3)), etag: '"b"' }, undefined)).toEqual([
    'unchanged',
    'unchanged',
  ]);
  expect((await watch.records()).map(({ misses }) => misses)).toEqual([0, 0, 0, 2]);
  expect(await watch.check()).toMatchObject({ plan: 'conditional', outcome: 'changed' });
  expect(await watch.changes()).toMatchObject([{ type: 'removed', values: { number: 'P-4' } }]);
  expect(watch.requests().map(({ status }) => status)).toEqual([200, 200, 304, 304]);
  expect(watch.requests()[2].headers['cache-control']).toBe('max-age=0');
});

test.each([
  ['an error status', { status: 500 }, /500/],
  ['a time-out', () => undefined, /Timed out/],
  ['a page without the field', page('<p>Our shop has many other fine things to offer.</p>'), /different page|pick/i],
  ['a blank page', '', /blank/],
  ['a maintenance page', page('<p>Back soon.</p>', { title: 'Down for maintenance' }), /maintenance/],
  ['a consent page', page('<button>Accept all</button>', { title: 'Before you continue' }), /consent/],
  ['a challenge', page('', { title: 'Just a moment...' }), /robots/],
])('%s shows its cause and leaves the records alone', async (_name, route, cause) => {
  const watch = await rig.watch({ ...priceField, request: { timeoutSeconds: 2 } }, priced('$10'));
  await watch.check();
  const records = await watch.records();
  expect(await watch.check(route)).toMatchObject({ outcome: 'failed', reason: expect.stringMatching(cause) });
  expect(await watch.status()).toMatchObject({ status: 'failing', reason: expect.stringMatching(cause) });
  expect(await watch.records()).toEqual(records);
  expect(await watch.outcomes(priced('$10'))).toEqual(['unchanged']);
  expect(await watch.changes()).toEqual([]);
});

test('mending a broken selector compares with the last good value, despite a stored ETag', async () => {
  const watch = await rig.watch(priceField, { body: priced('$10'), etag: '"a"' });
  await watch.check();
  await watch.edit({ fields: [{ name: 'price', selector: '#nothing', type: 'money' }] });
  expect(await watch.check({ body: priced('$9'), etag: '"b"' })).toMatchObject({
    outcome: 'failed',
    reason: expect.stringContaining('#nothing'),
  });
  await watch.edit({ fields: [{ name: 'price', selector: 'p > b', type: 'money' }] });
  expect(await watch.check()).toMatchObject({ plan: 'fetch', outcome: 'changed' });
  expect(await watch.changes()).toMatchObject([{ diff: { price: { from: { amount: '10' }, to: { amount: '9' } } } }]);
});

test('editing a working field re-baselines that field alone', async () => {
  const shop = (price, reviews) => page(`<p>Price <b id="p">${price}</b></p><p id="r">${reviews} reviews</p>`);
  const reviews = { name: 'reviews', selector: '#r' };
  const watch = await rig.watch({ fields: [...priceField.fields, reviews] });
  await watch.outcomes(shop('$10', 1098), shop('$10', 1099));
  await watch.edit({ fields: [...priceField.fields, { ...reviews, ignore: ['\\d+'] }] });
  expect(await watch.outcomes(shop('$9', 1099), shop('$9', 1100))).toEqual(['changed', 'unchanged']);
  expect((await watch.changes()).map(({ diff }) => Object.keys(diff))).toEqual([['reviews'], ['price']]);
});

test('editing the key re-baselines, and earlier states can still be rebuilt', async () => {
  const watch = await rig.watch(permitList, permits([['A', '$1']]));
  await watch.check();
  const [{ lastSeen: atFirst }] = await watch.records();
  await watch.check(
    permits([
      ['A', '$2'],
      ['B', '$3'],
    ]),
  );
  await watch.edit({ key: ['number', 'fee'] });
  expect(await watch.outcomes(permits([['A', '$5']]))).toEqual(['baseline']);
  expect(await watch.changes()).toHaveLength(2);
  expect(await rig.extension.api.recordsAt(watch.id, atFirst)).toMatchObject([
    { values: { number: 'A', fee: { amount: '1' } } },
  ]);
});

test('three failures mark a watch broken, with one notice, and another on recovery', async () => {
  const watch = await rig.watch(priceField, priced('$10'));
  await watch.outcomes(undefined, { status: 403 }, priced('$10'), { status: 403 }, undefined);
  expect(await watch.notices()).toEqual([]);
  await watch.outcomes(undefined, undefined);
  expect(await watch.status()).toMatchObject({ status: 'broken' });
  await watch.check(priced('$10'));
  expect(await watch.notices()).toMatchObject([
    { kind: 'broken', text: expect.stringContaining('403') },
    { kind: 'recovered' },
  ]);
});

test('a busy page is a failure, and an empty list is a held shrink that ends in removals', async () => {
  const watch = await rig.watch(permitList, permits(numbered(10)));
  expect(await watch.outcomes(undefined, page('<p>The server is busy.</p>'), permits(numbered(10)))).toEqual([
    'baseline',
    'failed',
    'unchanged',
  ]);
  const outcomes = await watch.outcomes(permits([]), ...Array(5));
  expect(outcomes).toEqual(['held', 'held', 'held', 'unchanged', 'unchanged', 'changed']);
  expect(await watch.changes()).toHaveLength(10);
  expect(await watch.notices()).toMatchObject([{ kind: 'shrunk' }]);
});

test('a stale replica is fetched again and not believed', async () => {
  const replies = [numbered(3), numbered(3, 50), numbered(3), numbered(3, 50), numbered(3, 50)];
  const watch = await rig.watch(permitList, () => permits(replies.shift()));
  expect(await watch.outcomes(undefined, undefined, undefined)).toEqual(['baseline', 'unchanged', 'changed']);
  expect(replies).toEqual([]);
});

test('a field that is waited for is silent until it appears', async () => {
  const watch = await rig.watch({ fields: [{ name: 'alert', selector: '#alert', mayBeAbsent: true }] });
  const calm = (visit) => page(`<p>All lines are running. Visit ${visit}.</p>`, { title: 'Lines' });
  const outcomes = await watch.outcomes(...Array.from({ length: 10 }, (_, visit) => calm(visit)));
  expect(outcomes).toEqual(['baseline', ...Array(9).fill('unchanged')]);
  await watch.check(calm(11).replace('</h1>', '</h1><p id="alert">Line 2 is closed</p>'));
  expect(await watch.changes()).toMatchObject([{ diff: { alert: { from: null, to: 'Line 2 is closed' } } }]);
});

test('a new entry in a list without a key is one event with its absolute link', async () => {
  const list = (count) =>
    page(
      `<ul>${['A', 'B', 'C']
        .slice(0, count)
        .map((name, at) => `<li><a href="/issues/${at + 1}">${name}</a></li>`)
        .join('')}</ul>`,
    );
  const fields = [
    { name: 'title', selector: 'a' },
    { name: 'link', selector: 'a', attribute: 'href', type: 'url' },
  ];
  const watch = await rig.watch({ item: 'li', fields });
  await watch.outcomes(list(2), list(3));
  expect(await watch.changes()).toMatchObject([{ type: 'created', values: { link: rig.site.url('/issues/3') } }]);
  expect((await watch.status()).key).toEqual(['link']);
});

test('entries that scroll off a list of the latest are removed quietly', async () => {
  const latest = (newest) => permits(numbered(6, newest - 5).reverse());
  const watch = await rig.watch(permitList);
  await watch.outcomes(latest(6), latest(7), undefined, undefined);
  expect((await watch.changes()).map(({ type, quiet }) => [type, quiet])).toEqual([
    ['created', undefined],
    ['removed', true],
  ]);
  expect((await watch.status()).unread).toBe(1);
});

test('a label that the page hides reads as empty', async () => {
  const label = (attribute) => page(`<p>Stock: <b id="out" ${attribute}>Sold out</b></p>`);
  const watch = await rig.watch({ fields: [{ name: 'label', selector: '#out' }] });
  await watch.outcomes(label(''), label('hidden'));
  expect(await watch.changes()).toMatchObject([{ diff: { label: { from: 'Sold out', to: null } } }]);
});

test('XPath on an XML answer reads it as XML without being told', async () => {
  const body =
    '<rss><channel><item><link>https://example.org/1</link><title><![CDATA[A < B]]></title></item></channel></rss>';
  const fields = ['link', 'title'].map((name) => ({ name, selector: `xpath:${name}` }));
  const watch = await rig.watch(
    { item: 'xpath://item', fields },
    { headers: { 'content-type': 'application/rss+xml' }, body },
  );
  await watch.check();
  expect(await watch.records()).toMatchObject([{ values: { link: 'https://example.org/1', title: 'A < B' } }]);
});

test('a text file is read as text, angle brackets and all', async () => {
  const file = (limit) => ({ headers: { 'content-type': 'text/plain' }, body: `Limits\nif a <b${limit} then stop` });
  const watch = await rig.watch({ preset: 'page' });
  await watch.outcomes(file(1), file(2));
  expect(await watch.changes()).toMatchObject([{ diff: { text: { to: 'Limits\nif a <b2 then stop' } } }]);
});

test('legacy character sets are read, however they are declared', async () => {
  const word = Buffer.from([0xd6, 0xe5, 0xed, 0xe0]);
  const bytes = (head) =>
    Buffer.concat([Buffer.from(`<html><head>${head}</head><body><b id="p">`), word, Buffer.from('</b>')]);
  const served = (type, head = '') => ({ headers: { 'content-type': type }, body: bytes(head) });
  const fields = [{ name: 'word', selector: '#p' }];
  const watch = await rig.watch({ fields });
  const lateMeta = `<!-- ${'x'.repeat(3000)} --><meta charset="windows-1251">`;
  const inUtf8 = { headers: { 'content-type': 'text/html' }, body: '<meta charset="utf-8"><b id="p">Цена</b>' };
  expect(
    await watch.outcomes(served('text/html; charset=windows-1251'), served('text/html', lateMeta), inUtf8),
  ).toEqual(['baseline', 'unchanged', 'unchanged']);
  const overridden = await rig.watch({ fields, charset: 'windows-1251' }, served('text/html'));
  await overridden.check();
  for (const one of [watch, overridden]) expect(await one.records()).toMatchObject([{ values: { word: 'Цена' } }]);
});

test('an expired session asks to sign in again, even where the selector matches the sign-in page', async () => {
  const watch = await rig.watch({ fields: [{ name: 'balance', selector: '.box' }] }, ({ headers }) =>
    headers.cookie === 'session=1'
      ? page('<p class="box">41 points</p>')
      : { status: 302, headers: { location: '/login' } },
  );
  rig.site.set('/login', page('<form class="box">Welcome <input type="password"></form>', { title: 'Sign in' }));
  await rig.extension.context.addCookies([{ name: 'session', value: '1', url: rig.site.url('/'), httpOnly: true }]);
  expect(await watch.outcomes(undefined, undefined, undefined)).toEqual(['baseline', 'unchanged', 'unchanged']);
  await rig.extension.context.clearCookies();
  expect(await watch.check()).toMatchObject({ outcome: 'failed', reason: expect.stringMatching(/sign in again/) });
  expect(await watch.changes()).toEqual([]);
});

test('a timestamp that follows the clock is noise, and one that stood still is data', async () => {
  const stamped = (time) => page(`<p>Updated <time id="t">${time.toISOString()}</time></p>`);
  const watch = await rig.watch({ fields: [{ name: 'updated', selector: '#t', type: 'date' }] }, () =>
    stamped(new Date()),
  );
  await watch.check();
  await sleep(1500);
  expect(await watch.outcomes(undefined)).toEqual(['unchanged']);
  const [earlier, later] = [new Date('2026-05-01T10:00:00Z'), new Date('2026-05-01T10:01:00Z')];
  expect(await watch.outcomes(stamped(earlier), undefined, stamped(later))).toEqual([
    'changed',
    'unchanged',
    'changed',
  ]);
});
