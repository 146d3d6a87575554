import type { FieldDiff } from '@/lib/model/change';
import type { Reading } from '@/lib/model/record';
import { comparable } from './readings';

/** A number with a unit is compared as its size in a base unit, followed by that unit. */
const QUANTITY = /^(-?[\d.]+)(\D+)$/;

export function diffOf(before: Reading, after: Reading): FieldDiff {
  const diff: FieldDiff = { from: before.value, to: after.value };
  const [was, is] = [unitOf(before), unitOf(after)];
  // "900 → 1" would misreport 900 g becoming 1 kg.
  const otherUnit = was && is && (was.base !== is.base || Math.abs(was.factor / is.factor - 1) > 1e-9);
  if (otherUnit && was.base === is.base)
    diff.fromInNewUnit = Number((((before.value as number) * was.factor) / is.factor).toPrecision(12));
  const misleading = otherUnit || JSON.stringify(before.value) === JSON.stringify(after.value);
  const needsText = (reading: Reading): boolean => comparable(reading) !== '' && (misleading || reading.value === null);
  if (needsText(before)) diff.fromText = String(before.raw);
  if (needsText(after)) diff.toText = String(after.raw);
  return diff;
}

function unitOf({ value, compared = '' }: Reading): { base: string; factor: number } | undefined {
  const [, size, base] = QUANTITY.exec(compared) ?? [];
  return base && typeof value === 'number' && value !== 0 ? { base, factor: Number(size) / value } : undefined;
}
