import type { Field } from '@/lib/model/field';
import { sha256Hex } from '@/lib/model/hash';
import type { RawText, Reading, Readings } from '@/lib/model/record';

/** What is compared of a reading; empty when there is nothing. */
export function comparable(reading: Reading | undefined): string {
  const compared = reading?.compared ?? reading?.value ?? '';
  return typeof compared === 'string' ? compared : JSON.stringify(compared);
}

/** Equal for two rows exactly when they agree on every one of `fields`. */
export function signature(fields: Pick<Field, 'name'>[], readings: Readings): string {
  return JSON.stringify(fields.map(({ name }) => comparable(readings[name])));
}

export function hashOf(fields: Field[], readings: Readings): string {
  const tracked = fields.filter((field) => field.tracked).sort((a, b) => (a.name < b.name ? -1 : 1));
  return sha256Hex(signature(tracked, readings));
}

export function sameRaw(a: RawText, b: RawText): boolean {
  return a === b || (Array.isArray(a) && Array.isArray(b) && JSON.stringify(a) === JSON.stringify(b));
}
