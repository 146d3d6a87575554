import { inferKey } from '@/lib/identity/infer-key';
import { fieldsNamed, foldedKey } from '@/lib/identity/key';
import type { Field } from '@/lib/model/field';
import { type QuarantinedRow, type Readings, rawOf, type StoredRecord } from '@/lib/model/record';

/** Every row that is on the page now. Rows set aside were never normalised, so all are taken as written. */
export function rowsOnPage(records: StoredRecord[], quarantine: QuarantinedRow[]): Readings[] {
  const setAside = new Set(quarantine.map(({ key }) => key));
  const kept = records.filter(({ key, misses }) => misses === 0 && !setAside.has(key));
  return [...kept.map(({ readings }) => rawOf(readings)), ...quarantine.map(({ raw }) => raw)].map((raw) =>
    Object.fromEntries(Object.entries(raw).map(([name, text]) => [name, { value: text, raw: text }])),
  );
}

/** How many rows the key would leave without an identity of their own. */
export function unidentified(key: string[], fields: Field[], rows: Readings[]): number {
  const keyFields = fieldsNamed(fields, key);
  const isUnique = new Map<string | undefined, boolean>([[undefined, false]]);
  const ids = rows.map((row) => foldedKey(keyFields, row));
  for (const id of ids) isUnique.set(id, !isUnique.has(id));
  return ids.filter((id) => !isUnique.get(id)).length;
}

/** A key that tells every row apart: an inferred one, or else the present one with one more field. */
export function betterKey(key: string[], fields: Field[], rows: Readings[]): string[] | undefined {
  // An amount is what is being watched: in a key, its every change would be one row removed and another added.
  const lasting = fields.filter(({ name, type }) => !key.includes(name) && type !== 'money' && type !== 'number');
  return [inferKey(fields, rows), ...lasting.map(({ name }) => [...key, name])].find(
    (candidate) => candidate && unidentified(candidate, fields, rows) === 0,
  );
}
