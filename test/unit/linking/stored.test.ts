import { usd } from '../../support/values';
import 'fake-indexeddb/auto';
import { beforeAll, expect, it } from 'vitest';
import { priceHistory } from '@/lib/groups/price-history';
import { refId } from '@/lib/model/link';
import { DAY } from '@/lib/model/time';
import { watchSchema } from '@/lib/model/watch';
import { database } from '@/lib/store/database';
import { claimAnnouncements } from '@/lib/store/groups/announcements';
import { saveWatches } from '@/lib/store/watch-edits';
import { listing } from './support';

const fields = [{ name: 'price', selector: 'b', type: 'money' }];
const [a, b] = ['a', 'b'].map((id) =>
  watchSchema.parse({ id, url: `https://${id}.test/`, item: 'li', fields, group: 'g' }),
);
const change = (watch, type, at, rest = {}) => ({
  id: `${at}-0`,
  watchId: watch.id,
  recordKey: '1',
  type,
  diff: {},
  values: {},
  detectedAt: new Date(at).toISOString(),
  ...rest,
});

beforeAll(() => saveWatches([a, b], 0));

async function isHeld(watch, destination, at) {
  const twinsOf = () => [a, b].map(({ id }) => refId({ watchId: id, recordKey: '1' }));
  const created = [change(watch, 'created', at)];
  return (await claimAnnouncements({ watch, destination, created, twinsOf, explain: () => '' })).size > 0;
}

it('lets exactly one of two simultaneous announcements through, and answers the same when asked again', async () => {
  const ask = () => Promise.all([isHeld(a, 'race', 1), isHeld(b, 'race', 2)]);
  expect([await ask(), await ask()]).toEqual([
    [false, true],
    [false, true],
  ]);
});

it('announces a listing that returns, or that reaches the second site long after', async () => {
  expect([await isHeld(a, 'later', 1), await isHeld(a, 'later', DAY), await isHeld(b, 'later', 40 * DAY)]).toEqual([
    false,
    false,
    false,
  ]);
});

it('rebuilds a price history from the baseline on, with a gap while the record was gone', async () => {
  const stored = await database();
  await stored.put('records', { watchId: 'a', index: 0, records: [{ key: '1', firstSeen: 5 }] });
  const changes = [
    change(a, 'updated', 10, { diff: { price: { from: usd('9'), to: usd('8') } }, values: { price: usd('8') } }),
    change(a, 'updated', 15, { recordKey: '2', diff: { price: { from: usd('1'), to: usd('2') } } }),
    change(a, 'removed', 20, { values: { price: usd('8') } }),
    change(a, 'created', 30, { values: { price: usd('7') } }),
  ];
  await stored.put('log', { seq: 99, watchId: 'a', at: 30, changes });
  const points = await priceHistory(a, listing('a1', { price: usd('7') }), 40);
  expect(points.map(({ at, price }) => [at, price?.amount])).toEqual([
    [5, '9'],
    [10, '8'],
    [20, undefined],
    [30, '7'],
    [40, '7'],
  ]);
});
