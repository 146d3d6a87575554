import { type Change, type FieldDiff, sizesOf } from '@/lib/model/change';
import { currencyOf, magnitudeOf } from '@/lib/model/record';

export interface Movement {
  direction: 'up' | 'down';
  /** Of the old value; undefined when that was zero. */
  share: number | undefined;
}

export function movementOf(diff: FieldDiff): Movement | undefined {
  const [before = 0, after = 0] = sizesOf(diff) ?? [];
  if (before === after) return undefined;
  return { direction: after > before ? 'up' : 'down', share: before ? Math.abs((after - before) / before) : undefined };
}

/** Numbers before such a step are on another scale: 900 g, then 1 kg. */
export function changesUnit(diff: FieldDiff | undefined): boolean {
  return (
    typeof diff?.from === 'number' &&
    typeof diff.to === 'number' &&
    diff.fromText !== undefined &&
    diff.fromInNewUnit !== diff.from
  );
}

/** One field of one record through its changes, which are given oldest first. */
export function trendOf(changes: Change[], field: string): number[] {
  const currency = currencyOf(changes.at(-1)?.values[field]);
  const steps = changes.flatMap(({ diff }) => diff[field] ?? []);
  const sameUnit = steps.slice(Math.max(0, steps.findLastIndex(changesUnit)));
  const [first] = sameUnit;
  return [changesUnit(first) ? first?.fromInNewUnit : first?.from, ...sameUnit.map(({ to }) => to)]
    .filter((value) => currencyOf(value) === currency)
    .flatMap((value) => magnitudeOf(value) ?? []);
}
