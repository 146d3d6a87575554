import { HOUR } from '@/lib/model/time';
import type { Meaning } from './reader';

/** A day without a zone begins somewhere 14 hours before it does in UTC, and ends somewhere 12 hours after. */
function spanOf({ span, value }: Meaning): [number, number] {
  if (span) return span;
  if (typeof value !== 'string') return [Number.NaN, Number.NaN];
  const start = Date.parse(value);
  return value.includes('T') ? [start, start] : [start - 14 * HOUR, start + 36 * HOUR];
}

/** Whether two readings of a field say the same. `3 days ago` may turn into the date itself without changing. */
export function sameReading(a: Meaning, b: Meaning): boolean {
  const [first, second] = [a.compared ?? a.value, b.compared ?? b.value];
  if (first === second || (typeof first === 'object' && JSON.stringify(first) === JSON.stringify(second))) return true;
  if (!a.span && !b.span) return false;
  const [[aFrom, aTo], [bFrom, bTo]] = [spanOf(a), spanOf(b)];
  return aFrom <= bTo && bFrom <= aTo;
}
