import { expect, test } from 'vitest';
import { movementOf, trendOf } from '@/components/diff/movement';
import { align } from '@/components/ui/chart/series';
import { pointsOf } from '@/components/watch/field-series';

const money = (amount, currency = 'USD') => ({ amount: String(amount), currency });
const update = (at, from, to) => ({
  type: 'updated',
  detectedAt: new Date(at).toISOString(),
  diff: { price: { from, to } },
  values: { price: to },
});

test.each([
  [
    { from: money(200), to: money(150) },
    { direction: 'down', share: 0.25 },
  ],
  [
    { from: -10, to: -5 },
    { direction: 'up', share: 0.5 },
  ],
  [
    { from: 0, to: 3 },
    { direction: 'up', share: undefined },
  ],
  [{ from: money(10), to: money(9, 'EUR') }, undefined],
  [{ from: 900, to: 1, fromText: '900 g', toText: '1 l' }, undefined],
  [
    { from: 500, to: 1, fromText: '500 g', toText: '1 kg', fromInNewUnit: 0.5 },
    { direction: 'up', share: 1 },
  ],
  [{ from: money(10), to: null }, undefined],
])('%j moves by %j', (diff, movement) => {
  expect(movementOf(diff)).toEqual(movement);
});

test('a trend keeps to the latest currency and skips gaps', () => {
  const changes = [update(1, money(5, 'EUR'), money(7)), update(2, money(7), null), update(3, null, money(6))];
  expect(trendOf(changes, 'price')).toEqual([7, 6]);
});

test('a trend starts again at a new unit', () => {
  const toKilos = update(2, 900, 1);
  Object.assign(toKilos.diff.price, { fromText: '900 g', toText: '1 kg', fromInNewUnit: 0.9 });
  expect(trendOf([update(1, 800, 900), toKilos, update(3, 1, 2)], 'price')).toEqual([0.9, 1, 2]);
});

test('a chart runs from the first sighting to the last, with a gap while the price was gone', () => {
  const record = { firstSeen: 10, readings: { price: { value: money(6) } } };
  const changes = [update(20, money(7), null), update(30, null, money(6))];
  expect(pointsOf('price', record, changes, { lastSeen: 40, currency: 'USD' })).toEqual([
    { at: 10, value: 7 },
    { at: 20, value: null },
    { at: 30, value: 6 },
    { at: 40, value: 6 },
  ]);
});

test('each series holds its value through the moments of the others', () => {
  const line = (...points) => ({ points: points.map(([at, value]) => ({ at, value })) });
  expect(align([line([1, 5], [3, 6]), line([2, 9])])).toEqual([
    [1, 2, 3],
    [5, 5, 6],
    [null, 9, 9],
  ]);
});
