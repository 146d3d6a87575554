import type { FieldType } from './field';

export interface Money {
  /** A decimal without grouping or trailing zeros. */
  amount: string;
  currency: string | null;
}

export type Value = string | number | Money | string[] | null;
export type RawText = string | string[] | null;

/** A number from JSON or from structured data, which is read as written whatever the page's language. */
export interface MachineNumber {
  digits: string;
  currency?: string | undefined;
}

/** What extraction found for one field. `null` means that nothing matched; an empty element gives `''`. */
export type Cell = RawText | MachineNumber;
export type Row = Record<string, Cell>;

/** A normalised cell. */
export interface Reading {
  value: Value;
  raw: RawText;
  /** Compared in place of the value: unreadable text, a quantity in base units, text without its ages. */
  compared?: string;
  /** For a relative date: the first and last instant that it may mean. */
  span?: [number, number];
  /** For a date with a time: when it was fetched, which tells a clock from data. */
  readAt?: number;
  /** While the field is gone from the page: what it last said, for when the user mends it. */
  lastGood?: Reading;
}

export type Readings = Record<string, Reading>;

export interface StoredRecord {
  key: string;
  readings: Readings;
  /** SHA-256 of the tracked fields. */
  hash: string;
  firstSeen: number;
  /** Set only while the record is absent; otherwise it was seen at the watch's last good run. */
  lastSeen?: number;
  misses: number;
  /** It left by the far end of a list that shows only the latest entries. */
  scrolledOff?: boolean;
  /** The `rel=canonical` address of its own page. */
  canonicalUrl?: string;
}

export interface QuarantinedRow {
  key: string | null;
  raw: Record<string, RawText>;
  cause: 'no-key' | 'duplicate-key' | 'required' | 'range' | 'age';
  reason: string;
}

/** What the user noted on a record. */
export type Mark = 'starred' | 'dismissed';

function pluck<Part extends 'value' | 'raw'>(readings: Readings, part: Part): Record<string, Reading[Part]> {
  const picked: Record<string, Reading[Part]> = {};
  for (const [name, reading] of Object.entries(readings)) picked[name] = reading[part];
  return picked;
}

export const valuesOf = (readings: Readings): Record<string, Value> => pluck(readings, 'value');
export const rawOf = (readings: Readings): Record<string, RawText> => pluck(readings, 'raw');

export function isMoney(value: Value | undefined): value is Money {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function currencyOf(value: Value | undefined): Money['currency'] {
  return isMoney(value) ? value.currency : null;
}

/** Whether values of this type have a magnitude. */
export function isNumeric(type: FieldType): boolean {
  return type === 'number' || type === 'money';
}

/** The size of a number or an amount of money. */
export function magnitudeOf(value: Value | undefined): number | undefined {
  if (typeof value === 'number') return value;
  return isMoney(value) ? Number(value.amount) : undefined;
}

export function rawTextOf(cell: Cell): RawText {
  if (cell === null || typeof cell === 'string' || Array.isArray(cell)) return cell;
  return cell.currency ? `${cell.digits} ${cell.currency}` : cell.digits;
}
