import { expect, test } from 'vitest';
import { DAY, HOUR } from '@/lib/model/time';
import { simulate } from '../../support/simulate';

const rows = (count) => Array.from({ length: count }, (_, id) => ({ id: `r${id}`, fee: '$1' }));
const fees = (fee = {}, options = {}) =>
  simulate({ id: {}, fee: { type: 'money', ...fee } }, { key: ['id'], ...options });

async function outcomes(world, ...runs) {
  const found = [];
  for (const run of runs) found.push((await world.check(run)).outcome);
  return found;
}

test('a return before removal is no event, and a return after it is a new record', async () => {
  const world = fees();
  await outcomes(world, rows(3), rows(2), rows(2), rows(3), rows(2), rows(2));
  expect(world.log).toEqual([]);
  await outcomes(world, rows(2), rows(3));
  expect(world.log.map(({ type }) => type)).toEqual(['removed', 'created']);
});

test('a run of 60% is held and its rows compared, while one of 70% counts misses', async () => {
  const world = fees();
  await world.check(rows(10));
  expect(await world.check([{ id: 'r0', fee: '$2' }, ...rows(6).slice(1)])).toMatchObject({
    outcome: 'held',
    changes: [{ type: 'updated' }],
  });
  expect(world.stored().filter(({ misses }) => misses > 0)).toEqual([]);
  await world.check(rows(7));
  expect(world.stored().filter(({ misses }) => misses > 0)).toHaveLength(3);
});

test('only the chunk with the changed record is written, and an unchanged check writes none', async () => {
  const world = fees();
  const many = rows(2000);
  await world.check(many);
  expect((await world.check(many.toReversed())).written).toBe(0);
  expect((await world.check(many.with(700, { id: 'r700', fee: '$2' }))).written).toBe(1);
});

test('text that a typed field cannot read is null, but is compared and shown', async () => {
  const world = fees();
  await outcomes(world, ...['$5', 'Call for price', 'Sold out'].map((fee) => [{ id: 'a', fee }]));
  expect(world.log.map(({ diff }) => diff.fee)).toMatchObject([
    { from: { amount: '5' }, to: null, toText: 'Call for price' },
    { from: null, to: null, fromText: 'Call for price', toText: 'Sold out' },
  ]);
});

test('a change of unit is shown in the page’s words', async () => {
  const world = simulate({ id: {}, weight: { type: 'number' } }, { key: ['id'] });
  await outcomes(world, ...['800 g', '900 g', '1 kg', '1000 g'].map((weight) => [{ id: 'a', weight }]));
  expect(world.log.map(({ diff }) => diff.weight)).toEqual([
    { from: 800, to: 900 },
    { from: 900, to: 1, fromText: '900 g', toText: '1 kg', fromInNewUnit: 0.9 },
  ]);
});

test('an untracked field follows the page without an event', async () => {
  const world = fees({ tracked: false });
  expect(await outcomes(world, [{ id: 'a', fee: '$1' }], [{ id: 'a', fee: '$2' }])).toEqual(['baseline', 'unchanged']);
  expect(world.values().a.fee.amount).toBe('2');
});

test('a relative date changes only when the two ranges cannot overlap', async () => {
  const world = simulate({ id: {}, posted: { type: 'date' } }, { key: ['id'] });
  const posted = (text) => [{ id: 'a', posted: text }];
  expect(await outcomes(world, posted('1 hour ago'), posted('2 hours ago'))).toEqual(['baseline', 'unchanged']);
  expect((await world.check(posted('3 days ago'), 3 * DAY)).outcome).toBe('unchanged');
  expect((await world.check(posted('5 minutes ago'))).outcome).toBe('changed');
});

test.each([
  ['a missing required field', { required: true }, { id: 'r0', fee: '' }],
  ['a value above its maximum', { max: 100 }, { id: 'r0', fee: '$9999' }],
  ['a value below its minimum', { min: 1 }, { id: 'r0', fee: '$0' }],
])('%s is quarantined: not stored, not missed, told once', async (_name, bounds, bad) => {
  const world = fees(bounds);
  await world.check(rows(3));
  for (let noise = 0; noise < 5; noise++) await world.check([{ ...bad, noise }, ...rows(3).slice(1)]);
  expect(world.log).toEqual([]);
  expect(world.stored()[0]).toMatchObject({ misses: 0, readings: { fee: { raw: '$1' } } });
  expect(world.notices).toMatchObject([{ kind: 'quarantine' }]);
});

test('a date older than its maxAge is quarantined', async () => {
  const world = simulate({ id: {}, day: { type: 'date', maxAge: 7 * 86400 } }, { key: ['id'] });
  await world.check([
    { id: 'new', day: '2027-01-03' },
    { id: 'old', day: '2026-01-03' },
  ]);
  expect(Object.keys(world.values())).toEqual(['new']);
  expect(world.memory().quarantine).toMatchObject([{ key: 'old', cause: 'age' }]);
});

test('a row that lost its key does not count as a miss', async () => {
  const world = fees();
  await outcomes(
    world,
    [
      { id: 'a', fee: '$1' },
      { id: 'b', fee: '$2' },
    ],
    [
      { id: 'a', fee: '$1' },
      { id: '', fee: '$2' },
    ],
  );
  expect(world.stored().map(({ misses }) => misses)).toEqual([0, 0]);
});

test('a broken watch gives one notice, a weekly reminder, and nothing for time offline', async () => {
  const world = fees();
  await outcomes(world, rows(1), 'offline', 'offline', 'offline', 'status', rows(1));
  expect(world.notices).toEqual([]);
  for (let check = 0; check < 4 * 9; check++) await world.check('status', 6 * HOUR);
  expect(world.notices.map(({ kind }) => kind)).toEqual(['broken', 'reminder']);
});

test('a row that leaves the middle of a list as another arrives is an ordinary removal', async () => {
  const world = fees({}, { missLimit: 1 });
  await outcomes(world, rows(8), [{ id: 'new', fee: '$1' }, ...rows(8).toSpliced(4, 1)]);
  expect(world.log.find(({ type }) => type === 'removed').quiet).toBeUndefined();
});

test('a list that began empty reports its first rows', async () => {
  const world = simulate({ id: {}, fee: { type: 'money' } });
  expect(await outcomes(world, [], rows(2))).toEqual(['baseline', 'changed']);
});

test('a record that is away while a field is edited returns without a change', async () => {
  const world = simulate({ id: {}, pay: {} }, { key: ['id'] });
  const [stays, leaves] = ['a', 'b'].map((id) => ({ id, pay: '1', net: '2' }));
  for (const rows of [[stays, leaves], [stays]]) await world.check(rows);
  world.watch.fields[1].selector = '$.net';
  for (const rows of [
    [stays, stays],
    [stays, leaves],
  ])
    await world.check(rows);
  expect(world.log).toEqual([]);
  expect(world.values().b).toEqual({ id: 'b', pay: '2' });
});

test.each([
  ['timeout', 'baseline'],
  ['status', 'changed'],
])('a new address after a %s failure gives a %s run', async (cause, outcome) => {
  const world = simulate({ fee: { type: 'money' } }, { item: undefined });
  await outcomes(world, { fee: '$1' }, cause);
  world.watch.url = 'https://example.org/other';
  expect(await outcomes(world, { fee: '$2' })).toEqual([outcome]);
});
