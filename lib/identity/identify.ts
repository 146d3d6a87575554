import type { SeenRecord } from '@/lib/detect/compare';
import { hasBounds, type Objection, objectionTo } from '@/lib/detect/quarantine';
import { comparable, signature } from '@/lib/detect/readings';
import { t } from '@/lib/i18n/detection';
import type { Field } from '@/lib/model/field';
import { type QuarantinedRow, rawOf, type StoredRecord } from '@/lib/model/record';
import { EXACT_CASE, exactKey, fieldsNamed, foldedKey, ONLY_RECORD } from './key';
import { collapseReposts } from './reposts';

export interface Identity {
  fields: Field[];
  /** Empty for a watch of one record. */
  key: string[];
  /** A key that the user gave is the only identity; an inferred one lets duplicates and reposts collapse. */
  inferred: boolean;
}

export interface Identified {
  /** In page order. */
  seen: Map<string, SeenRecord>;
  quarantine: QuarantinedRow[];
  /** The keys of rows that were set aside. */
  quarantined: Set<string>;
  duplicates: number;
}

type Groups = Map<string, SeenRecord[]>;

/** Gives each row its key, collapses repeats, and sets aside what cannot be believed. */
export function identify(rows: SeenRecord[], stored: StoredRecord[], identity: Identity, now: number): Identified {
  const result: Identified = { seen: new Map(), quarantine: [], quarantined: new Set(), duplicates: 0 };
  const { fields } = identity;
  const keyFields = fieldsNamed(fields, identity.key);
  const keyNames = identity.key.join(', ');
  const storedByKey = new Map(stored.map((record) => [record.key, record]));
  const setAside = (key: string | undefined, row: SeenRecord, objection: Objection): void => {
    result.quarantine.push({ key: key ?? null, raw: rawOf(row.readings), ...objection });
    if (key !== undefined) result.quarantined.add(key);
  };

  const keyless: SeenRecord[] = [];
  const groups: Groups = new Map();
  for (const row of rows) {
    const key = keyFields.length === 0 ? ONLY_RECORD : foldedKey(keyFields, row.readings);
    if (key !== undefined) append(groups, key, row);
    else if (fields.some(({ name }) => comparable(row.readings[name]) !== '')) keyless.push(row);
  }

  // The same posting shown twice may carry two dates, which an inferred key does not hold against it.
  const mustAgree = fields.filter(({ tracked, type }) => tracked && !(identity.inferred && type === 'date'));
  const bounded = fields.filter(hasBounds);
  for (const [key, group] of separateCases(groups, keyFields, storedByKey)) {
    const row = representative(group, fields);
    const objection = objectionTo(bounded, row.readings, now);
    if (group.length > 1 && new Set(group.map(({ readings }) => signature(mustAgree, readings))).size > 1) {
      for (const twin of group)
        setAside(key, twin, { cause: 'duplicate-key', reason: t('duplicateKey', { key: keyNames }) });
    } else if (objection) {
      setAside(key, row, objection);
    } else {
      result.seen.set(key, row);
      result.duplicates += group.length - 1;
    }
  }

  // A row that lost only its key is still on the page, so the record that it matches is not missing.
  const others = fields.filter((field) => field.tracked && !keyFields.includes(field));
  const keyByRest = new Map(
    keyless.length ? stored.map(({ key, readings }) => [signature(others, readings), key]) : [],
  );
  for (const row of keyless) {
    setAside(undefined, row, { cause: 'no-key', reason: t('noKey', { key: keyNames }) });
    const key = keyByRest.get(signature(others, row.readings));
    if (key !== undefined && !result.seen.has(key)) result.quarantined.add(key);
  }

  if (!identity.inferred) return result;
  const seen = collapseReposts(result.seen, result.quarantined, storedByKey, fields);
  return { ...result, seen, duplicates: result.duplicates + result.seen.size - seen.size };
}

function append(groups: Groups, key: string, row: SeenRecord): void {
  const group = groups.get(key);
  if (group) group.push(row);
  else groups.set(key, [row]);
}

/** Chosen by content, so that the order of the rows cannot matter. */
function representative(group: SeenRecord[], fields: Field[]): SeenRecord {
  const content = ({ readings }: SeenRecord): string => signature(fields, readings) + JSON.stringify(rawOf(readings));
  return group.reduce((best, row) => (content(row) < content(best) ? row : best));
}

/** Rows whose keys differ only by case are kept apart, and each stays with the record that it had. */
function separateCases(groups: Groups, keyFields: Field[], stored: Map<string, StoredRecord>): Groups {
  const everSeparated = [...stored.keys()].some((key) => key.startsWith(EXACT_CASE));
  const separated: Groups = new Map();
  for (const [folded, group] of groups) {
    if (keyFields.length === 0 || (group.length === 1 && !everSeparated)) {
      separated.set(folded, group);
      continue;
    }
    const spellings: Groups = new Map();
    for (const row of group) append(spellings, exactKey(keyFields, row.readings), row);
    const holder = stored.get(folded);
    for (const [exact, rows] of spellings) {
      const keepsFolded = spellings.size === 1 || (holder && exactKey(keyFields, holder.readings) === exact);
      separated.set(keepsFolded && !stored.has(exact) ? folded : exact, rows);
    }
  }
  return separated;
}
