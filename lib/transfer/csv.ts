import Papa from 'papaparse';
import { recordLabel } from '@/lib/format/change';
import { t } from '@/lib/i18n/export';
import type { Change, FieldDiff } from '@/lib/model/change';
import { currencyOf, isMoney, type StoredRecord, type Value } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';

type Cell = string | number | null;

/** What a spreadsheet could take for a formula. A plain negative number is safe, and stays a number. */
const FORMULA = /^(?!-\d+(\.\d+)?$)([\t\r\n]|\s*[=+\-@＝＋－＠])/;

function toCsv(fields: string[], data: Cell[][]): string {
  // Without the byte-order mark, Excel reads UTF-8 as the system's own code page. Quoting all text keeps a semicolon
  // from starting a cell of its own where that is the list separator.
  return `\uFEFF${Papa.unparse([fields, ...data], { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === 'string' })}\r\n`;
}

function cellOf(value: Value | undefined): Cell {
  if (Array.isArray(value)) return value.join('\n');
  return isMoney(value) ? value.amount : (value ?? null);
}

/** One row a record. Money takes two columns, so that amounts can be summed. */
export function recordsCsv({ fields }: Pick<Watch, 'fields'>, records: StoredRecord[]): string {
  const headings = fields.flatMap(({ name, type }) => (type === 'money' ? [name, t('currency', { name })] : name));
  const rows = records.map(({ readings, firstSeen }) => [
    ...fields.flatMap(({ name, type }) => {
      const { value, raw } = readings[name] ?? {};
      const cell = cellOf(value) ?? (cellOf(raw) || null);
      return type === 'money' ? [cell, currencyOf(value)] : [cell];
    }),
    new Date(firstSeen).toISOString(),
  ]);
  return toCsv([...headings, t('firstSeen')], rows);
}

/** One row for each field of each change. */
export function changesCsv(watches: Watch[], changes: Change[]): string {
  const byId = new Map(watches.map((watch) => [watch.id, watch]));
  const rows = changes.flatMap((change) => {
    const watch = byId.get(change.watchId) as Watch;
    const common = [change.detectedAt, watch.name, watch.url, recordLabel(watch, change.values), change.type];
    return sidesOf(change).map(([name, { from, to, fromText, toText }]) => [
      ...common,
      name,
      fromText ?? cellOf(from),
      toText ?? cellOf(to),
      [...new Set([currencyOf(from), currencyOf(to)])].filter(Boolean).join(' → ') || null,
      change.id,
    ]);
  });
  const headings = [
    'time',
    'watch',
    'address',
    'record',
    'change',
    'field',
    'from',
    'to',
    'currencyAlone',
    'id',
  ] as const;
  return toCsv(
    headings.map((heading) => t(heading)),
    rows,
  );
}

function sidesOf({ type, diff, values }: Change): [string, FieldDiff][] {
  if (type === 'updated') return Object.entries(diff);
  return Object.entries(values).map(([name, value]) => [
    name,
    type === 'created' ? { from: null, to: value } : { from: value, to: null },
  ]);
}
