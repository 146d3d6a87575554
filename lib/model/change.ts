import { isMoney, magnitudeOf, type RawText, type Value } from './record';

export interface FieldDiff {
  from: Value;
  to: Value;
  /** The page's own words, where the values alone do not show the change: "Call for price", or another unit. */
  fromText?: string;
  toText?: string;
  /** When the unit changed: `from` in the unit of `to`. */
  fromInNewUnit?: number;
}

/** The two sides as sizes of one thing. Undefined for text, or across currencies or units that do not convert. */
export function sizesOf({ from, to, fromText, fromInNewUnit }: FieldDiff): [before: number, after: number] | undefined {
  const [before, after] = [fromInNewUnit ?? magnitudeOf(from), magnitudeOf(to)];
  if (before === undefined || after === undefined || (fromText !== undefined && fromInNewUnit === undefined))
    return undefined;
  const otherCurrency = isMoney(from) && isMoney(to) && from.currency && to.currency && from.currency !== to.currency;
  return otherCurrency ? undefined : [before, after];
}

/** A change as comparison finds it, before the log gives it an id. */
export interface DetectedChange {
  recordKey: string;
  type: 'created' | 'updated' | 'removed';
  /** Empty unless the record was updated. */
  diff: Record<string, FieldDiff>;
  /** Every field after the change; for a removal, as last seen. */
  values: Record<string, Value>;
  /** The text behind each field of the diff. */
  raw: Record<string, { from: RawText; to: RawText }>;
  /** Logged without an alert. */
  quiet?: true;
  /** Why it is quiet, in plain words. */
  heldBy?: string;
}

export interface Change extends DetectedChange {
  /** `<entry seq>-<index in the entry>`. */
  id: string;
  watchId: string;
  /** ISO 8601. */
  detectedAt: string;
  /** Present until the user opens the change or marks it read. */
  unread?: true;
}

/** The log keeps the changes of one check together, since a write costs far more than its size. */
export interface LogEntry {
  seq: number;
  watchId: string;
  at: number;
  changes: Change[];
  /** Present while any change in the entry is unread, which puts the entry in the index of that name. */
  unreadSeq?: number;
}

export function entrySeqOf(changeId: string): number {
  return Number.parseInt(changeId, 10);
}
