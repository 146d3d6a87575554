import { t } from '@/lib/i18n/detection';
import type { DetectedChange } from '@/lib/model/change';
import { type Readings, type StoredRecord, valuesOf } from '@/lib/model/record';
import { compareRecord, type FieldRules } from './compare-record';
import { hashOf } from './readings';

export interface SeenRecord {
  readings: Readings;
  canonicalUrl?: string | undefined;
  /** It was matched to a stored record under another key, so these fields are expected to differ. */
  repostedFields?: string[];
}

export interface MissRules {
  missLimit: number;
  /** False for a held run. */
  countsMisses: boolean;
  lastGoodAt: number;
  scrolledOff?: ReadonlySet<string>;
}

export interface CompareRules extends FieldRules, MissRules {
  now: number;
  /** Keys whose rows were set aside: neither replaced nor missed. */
  quarantined: ReadonlySet<string>;
  /** The user changed which rows are read, so rows that come or go are not the page's doing. */
  rescoped: boolean;
}

export interface Comparison {
  /** A record that needs no writing is the very object that was stored. */
  records: StoredRecord[];
  changes: DetectedChange[];
  /** Whether the page's records differ from the last good run's, even if no event is due yet. */
  differs: boolean;
}

/** Compares one run's records with the stored ones. */
export function compare(stored: StoredRecord[], seen: Map<string, SeenRecord>, rules: CompareRules): Comparison {
  const result: Comparison = { records: [], changes: [], differs: false };
  const known = new Set<string>();
  for (const record of stored) {
    known.add(record.key);
    const sighting = seen.get(record.key);
    const present = sighting !== undefined || rules.quarantined.has(record.key);
    if (present === (record.lastSeen !== undefined)) result.differs = true;
    if (sighting) update(record, sighting, rules, result);
    else if (present) result.records.push(asPresent(withoutEdited(record, rules)));
    else if (!rules.rescoped) miss(withoutEdited(record, rules), rules, result);
  }
  for (const [key, { readings, canonicalUrl }] of seen) {
    if (known.has(key)) continue;
    const hash = hashOf(rules.fields, readings);
    result.records.push({
      key,
      readings,
      hash,
      firstSeen: rules.now,
      misses: 0,
      ...(canonicalUrl && { canonicalUrl }),
    });
    if (!rules.rescoped)
      result.changes.push({ recordKey: key, type: 'created', diff: {}, raw: {}, values: valuesOf(readings) });
  }
  result.differs ||= result.changes.some(({ type }) => type !== 'removed');
  return result;
}

/** A 304 or an identical body: whatever was absent last time is absent again. */
export function repeat(stored: StoredRecord[], rules: MissRules): Comparison {
  const result: Comparison = { records: [], changes: [], differs: false };
  for (const record of stored) {
    if (record.lastSeen === undefined) result.records.push(record);
    else miss(record, rules, result);
  }
  return result;
}

/** A record that is away while a field is edited must not be compared by the old reading when it returns. */
function withoutEdited(record: StoredRecord, { rebaselined, fields }: FieldRules): StoredRecord {
  if (rebaselined.size === 0) return record;
  const readings = Object.fromEntries(Object.entries(record.readings).filter(([name]) => !rebaselined.has(name)));
  return { ...record, readings, hash: hashOf(fields, readings) };
}

function asPresent(record: StoredRecord): StoredRecord {
  if (record.lastSeen === undefined) return record;
  const { lastSeen: _lastSeen, scrolledOff: _scrolledOff, ...rest } = record;
  return { ...rest, misses: 0 };
}

function update(record: StoredRecord, sighting: SeenRecord, rules: CompareRules, result: Comparison): void {
  const { repostedFields } = sighting;
  const fieldRules = repostedFields
    ? { ...rules, rebaselined: new Set([...rules.rebaselined, ...repostedFields]) }
    : rules;
  const { readings, diff, raw } = compareRecord(record.readings, sighting.readings, fieldRules);
  const present = asPresent(record);
  result.records.push(
    readings === record.readings ? present : { ...present, readings, hash: hashOf(rules.fields, readings) },
  );
  if (Object.keys(diff).length > 0) {
    result.changes.push({ recordKey: record.key, type: 'updated', diff, raw, values: valuesOf(readings) });
  }
}

function miss(record: StoredRecord, rules: MissRules, result: Comparison): void {
  let absent = record;
  if (record.lastSeen === undefined) {
    absent = {
      ...record,
      lastSeen: rules.lastGoodAt,
      ...(rules.scrolledOff?.has(record.key) && { scrolledOff: true }),
    };
  }
  if (rules.countsMisses) absent = { ...absent, misses: absent.misses + 1 };
  if (!rules.countsMisses || absent.misses < rules.missLimit) {
    result.records.push(absent);
    return;
  }
  result.changes.push({
    recordKey: record.key,
    type: 'removed',
    diff: {},
    raw: {},
    values: valuesOf(record.readings),
    ...(absent.scrolledOff && { quiet: true, heldBy: t('scrolledOff') }),
  });
}
