import type { SeenRecord } from '@/lib/detect/compare';
import type { Field } from '@/lib/model/field';
import type { StoredRecord } from '@/lib/model/record';
import { isIdentifier, isPageLink } from './field-kinds';
import { Originals } from './originals';

/** Drops rows that repeat another on the page, and gives a repost the key of the record that it replaces. */
export function collapseReposts(
  seen: Map<string, SeenRecord>,
  quarantined: ReadonlySet<string>,
  stored: Map<string, StoredRecord>,
  fields: Field[],
): Map<string, SeenRecord> {
  // Sorted, so that the order of the rows does not decide which of two is the original.
  const unknown = [...seen].filter(([key]) => !stored.has(key)).sort(([a], [b]) => (a < b ? -1 : 1));
  if (unknown.length === 0) return seen;
  const originals = new Originals(fields);
  for (const record of stored.values()) {
    originals.add({ ...record, present: seen.has(record.key) || quarantined.has(record.key) });
  }

  const repeats = new Set<string>();
  const replaces = new Map<string, string>();
  for (const [key, row] of unknown) {
    const listing = { key, ...row, present: true };
    const original = originals.find(listing);
    if (!original) {
      originals.add(listing);
    } else if (original.present) {
      repeats.add(key);
    } else {
      replaces.set(key, original.key);
      original.present = true;
    }
  }

  const repostedFields = fields.filter((field) => isPageLink(field) || isIdentifier(field)).map(({ name }) => name);
  const collapsed = new Map<string, SeenRecord>();
  for (const [key, row] of seen) {
    const original = replaces.get(key);
    if (original !== undefined) collapsed.set(original, { ...row, repostedFields });
    else if (!repeats.has(key)) collapsed.set(key, row);
  }
  return collapsed;
}
