import { changesUnit } from '@/components/diff/movement';
import type { Series } from '@/components/ui/chart/series';
import type { Change } from '@/lib/model/change';
import { currencyOf, magnitudeOf, type StoredRecord, type Value } from '@/lib/model/record';

/**
 * A numeric field of one record, from when it was first seen to `lastSeen`. `changes` are the record's own, oldest
 * first. Amounts in another currency than `currency`, or in an earlier unit, belong on another scale and are left out.
 */
export function pointsOf(
  field: string,
  record: StoredRecord,
  changes: Change[],
  { lastSeen, currency }: { lastSeen: number; currency: string | null },
): Series['points'] {
  const point = (at: number, value: Value | undefined): Series['points'][number] => ({
    at,
    value: currencyOf(value) === currency ? (magnitudeOf(value) ?? null) : null,
  });
  const present = record.readings[field]?.value;
  const steps = changes.filter(({ type, diff }) => type !== 'updated' || field in diff);
  const [first] = steps;
  const points = steps.map(({ type, values, detectedAt }) =>
    point(Date.parse(detectedAt), type === 'removed' ? null : values[field]),
  );
  if (record.firstSeen < (points[0]?.at ?? Number.POSITIVE_INFINITY)) {
    points.unshift(point(record.firstSeen, first ? first.diff[field]?.from : present));
  }
  if (lastSeen > (points.at(-1)?.at ?? 0)) points.push(point(lastSeen, present));
  const newUnit = steps.findLast(({ diff }) => changesUnit(diff[field]));
  return newUnit ? points.filter(({ at }) => at >= Date.parse(newUnit.detectedAt)) : points;
}
