import { comparable } from '@/lib/detect/readings';
import type { Field } from '@/lib/model/field';
import type { Reading, Readings } from '@/lib/model/record';
import { foldCase } from '@/lib/normalise/text';

/** The key of a watch that has no list. */
export const ONLY_RECORD = 'page';

/** Starts the key of a row that differs from another by case alone. No folded text looks like it. */
export const EXACT_CASE = 'Aa:';

/** Text that is nothing but an age, such as "Yesterday", compares as empty but can still name a row. */
function keyPart(reading: Reading | undefined): string {
  return comparable(reading) || String(reading?.value ?? '');
}

function join(parts: string[]): string | undefined {
  if (parts.every((part) => part === '')) return undefined;
  return parts.length === 1 ? parts[0] : JSON.stringify(parts);
}

/** Undefined when every key field is empty. */
export function foldedKey(keyFields: Field[], readings: Readings): string | undefined {
  return join(
    keyFields.map(({ name, type }) => (type === 'text' ? foldCase(keyPart(readings[name])) : keyPart(readings[name]))),
  );
}

export function exactKey(keyFields: Field[], readings: Readings): string {
  return `${EXACT_CASE}${join(keyFields.map(({ name }) => keyPart(readings[name])))}`;
}

export function fieldsNamed(fields: Field[], names: string[]): Field[] {
  return names.flatMap((name) => fields.find((field) => field.name === name) ?? []);
}
