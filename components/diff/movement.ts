import type { Change, FieldDiff } from '@/lib/model/change';
import { isMoney, magnitudeOf, type Value } from '@/lib/model/record';

export interface Movement {
  direction: 'up' | 'down';
  /** Of the old value; undefined when that was zero. */
  share: number | undefined;
}

export const currencyOf = (value: Value | undefined): string | null => (isMoney(value) ? value.currency : null);

/** Undefined unless both sides are amounts of one thing: another currency or unit is no rise or fall. */
export function movementOf({ from, to, fromText, toText }: FieldDiff): Movement | undefined {
  const [before, after] = [magnitudeOf(from), magnitudeOf(to)];
  if (before === undefined || after === undefined || before === after) return undefined;
  if (currencyOf(from) !== currencyOf(to) || fromText !== undefined || toText !== undefined) return undefined;
  return { direction: after > before ? 'up' : 'down', share: before ? Math.abs((after - before) / before) : undefined };
}

/** One field of one record through its changes, which are given oldest first. */
export function trendOf(changes: Change[], field: string): number[] {
  const currency = currencyOf(changes.at(-1)?.values[field]);
  const steps = changes.flatMap(({ diff }) => diff[field] ?? []);
  return [steps[0]?.from, ...steps.map(({ to }) => to)]
    .filter((value) => currencyOf(value) === currency)
    .flatMap((value) => magnitudeOf(value) ?? []);
}
