import type { FieldInput } from '@/lib/model/field';
import type { Value } from '@/lib/model/record';
import type { History, Labelled } from '../../support/histories';

// The rules of what is a change, written again over the labels. It shares no code with the extension, on purpose.

const MISS_LIMIT = 3;

export type Plain = Record<string, string | null>;

export interface Expected {
  events: string[];
  /** The records that should be stored afterwards. */
  records: Plain[];
}

/** A label or one of the extension's values, as a string that is equal exactly when the two mean the same. */
export function plain(value: Value | undefined, { type }: FieldInput): string | null {
  const text = String(value ?? '')
    .replace(/[\u200b-\u200d\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (text === '') return null;
  // Text that is no number is compared as text.
  if (type === 'number') return /^[\d,.]+\**$/.test(text) ? String(Number(text.replace(/[,*]/g, ''))) : text;
  if (type === 'date') return String(Date.parse(/T|^\d{4}-/.test(text) ? text : `${text} UTC`));
  if (type !== 'url') return text;
  const { pathname, search } = new URL(text, 'http://site');
  return decodeURI(pathname.replace(/\/$/, '') + search);
}

export function plainRecord(values: Record<string, Value>, fields: FieldInput[]): Plain {
  return Object.fromEntries(fields.map((field) => [field.name, plain(values[field.name], field)]));
}

export function describeEvent(type: string, record: Plain, from: Plain): string {
  return JSON.stringify({ type, record, from });
}

function byKey(labels: Labelled[], { fields, key }: History): Map<string, Plain | 'quarantined'> {
  const rows = new Map<string, Plain | 'quarantined'>();
  for (const row of labels.map((label) => plainRecord(label, fields))) {
    if (key.every((name) => row[name] === null)) continue;
    const id = JSON.stringify(key.map((name) => row[name]?.toLowerCase()));
    const clashes = rows.has(id) && JSON.stringify(rows.get(id)) !== JSON.stringify(row);
    rows.set(id, clashes ? 'quarantined' : row);
  }
  return rows;
}

/** What each snapshot of a history should log. */
export function expectedOf(history: History): Expected[] {
  const known = new Map<string, { row: Plain; misses: number }>();
  let acceptedSize: number | undefined;
  let heldRuns = 0;
  return history.snapshots.map(({ broken, records }) => {
    const events: string[] = [];
    if (!broken) {
      const rows = byKey(records, history);
      const isBaseline = acceptedSize === undefined;
      const shrank = acceptedSize !== undefined && acceptedSize >= 10 && rows.size <= acceptedSize * 0.6;
      heldRuns = shrank && heldRuns < MISS_LIMIT ? heldRuns + 1 : 0;
      if (heldRuns === 0) acceptedSize = rows.size;
      for (const [id, row] of rows) {
        const before = known.get(id)?.row;
        if (row === 'quarantined') continue;
        known.set(id, { row, misses: 0 });
        const from = Object.entries(before ?? {}).filter(([name, value]) => value !== row[name]);
        if (!before && !isBaseline) events.push(describeEvent('created', row, {}));
        if (from.length > 0) events.push(describeEvent('updated', row, Object.fromEntries(from)));
      }
      for (const [id, entry] of known) {
        if (rows.has(id) || heldRuns > 0 || ++entry.misses < MISS_LIMIT) continue;
        known.delete(id);
        events.push(describeEvent('removed', entry.row, {}));
      }
    }
    return { events, records: [...known.values()].map(({ row }) => row) };
  });
}
