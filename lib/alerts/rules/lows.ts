import type { DetectedChange } from '@/lib/model/change';
import { currencyOf, magnitudeOf, type Value } from '@/lib/model/record';

/** The least that each field of each record has been. Amounts in different currencies are kept apart. */
export type Lows = Record<string, number>;

function slot(recordKey: string, field: string, value: Value | undefined): string {
  return JSON.stringify([recordKey, field, currencyOf(value)]);
}

export function noteLows(lows: Lows, fields: string[], { recordKey, diff, values }: DetectedChange): void {
  for (const field of fields) {
    for (const value of [diff[field]?.from, values[field]]) {
      const size = magnitudeOf(value);
      const key = slot(recordKey, field, value);
      if (size !== undefined) lows[key] = Math.min(size, lows[key] ?? size);
    }
  }
}

/** A first value has nothing to be lower than. */
export function isNewLow(lows: Lows, field: string, change: DetectedChange): boolean {
  const { recordKey, diff, values } = change;
  const key = slot(recordKey, field, values[field]);
  const from = diff[field]?.from;
  const before = slot(recordKey, field, from) === key ? magnitudeOf(from) : undefined;
  const earlier = [lows[key], before].filter((size) => size !== undefined);
  const size = magnitudeOf(values[field]);
  const isNewValue = field in diff || change.type === 'created';
  return isNewValue && size !== undefined && earlier.length > 0 && size < Math.min(...earlier);
}
