import { comparable, signature } from '@/lib/detect/readings';
import type { Field } from '@/lib/model/field';
import type { Readings } from '@/lib/model/record';
import { isChanging, isIdentifier, isPageLink, isVariant, titleField } from './field-kinds';
import { foldedKey } from './key';

/** An advert or a heading among the rows must not rule out the id that all the others have. */
const USUALLY_FILLED = 0.9;
const PRICE = /^(?:\p{Sc} ?\d[\d., ]*|\d[\d., ]*\p{Sc})$/u;

/** The fields that identify a row: an id, else its link, else those that are unique together. Never its position. */
export function inferKey(fields: Field[], allRows: Readings[]): string[] | undefined {
  const listed = fields.filter((field) => !field.detail);
  const lasting = listed.filter(({ name }) => !allRows.some((row) => row[name]?.span));
  const rows = distinctRows(lasting, allRows);
  const candidates = lasting.filter((field) => isUsuallyFilled(field, rows) && !countsRows(field, rows));
  const title = titleField(listed);

  const single = [...candidates.filter(isIdentifier), ...candidates.filter(isPageLink)].find((field) => {
    // A row that is shown twice, once as a featured copy, does not make its id ambiguous.
    const things = title ? countKeys([field, title], rows) : rows.length;
    return countKeys([field], rows) >= Math.max(things, rows.length * 0.75) - emptyCount(field, rows);
  });
  // With nothing else to go by, numbers that run 1, 2, 3 are ids, and a first column of states is one of places.
  const doubtful = lasting.filter(
    (field, index) => isIdentifier(field) || (index === 0 && /^state$/i.test(field.name)),
  );
  const key = single
    ? [single]
    : (uniqueTogether(descriptive(candidates, title, rows), rows) ?? uniqueTogether(doubtful, rows));
  return key?.map(({ name }) => name);
}

function distinctRows(fields: Field[], rows: Readings[]): Readings[] {
  const filled = rows.filter((row) => fields.some(({ name }) => comparable(row[name]) !== ''));
  return [...new Map(filled.map((row) => [signature(fields, row), row])).values()];
}

function emptyCount({ name }: Field, rows: Readings[]): number {
  return rows.filter((row) => comparable(row[name]) === '').length;
}

function isUsuallyFilled(field: Field, rows: Readings[]): boolean {
  return rows.length > 0 && 1 - emptyCount(field, rows) / rows.length >= USUALLY_FILLED;
}

/** A rank or a row number is the position under another name; ids that happen to run 1, 2, 3 are called ids. */
function countsRows(field: Field, rows: Readings[]): boolean {
  if (rows.length < 2 || /id$|sku|code|ref/i.test(field.name)) return false;
  return rows.every((row, index) => comparable(row[field.name]).replace(/^#|[.)]$/g, '') === String(index + 1));
}

function countKeys(fields: Field[], rows: Readings[]): number {
  return new Set(rows.flatMap((row) => foldedKey(fields, row) ?? [])).size;
}

/** What describes a row, most lasting first. */
function descriptive(candidates: Field[], title: Field | undefined, rows: Readings[]): Field[] {
  const holdsPrices = ({ name }: Field): boolean => rows.every((row) => PRICE.test(comparable(row[name])));
  const usable = candidates.filter((field) => !holdsPrices(field));
  const ofType = (type: Field['type']): Field[] =>
    usable.filter((field) => field.type === type && field !== title && !isChanging(field));
  const titles = usable.filter((field) => field === title);
  return [...titles, ...ofType('text'), ...ofType('url'), ...ofType('date'), ...usable.filter(isVariant)];
}

function uniqueTogether(fields: Field[], rows: Readings[]): Field[] | undefined {
  const chosen: Field[] = [];
  let distinct = 0;
  for (const field of fields) {
    const withField = countKeys([...chosen, field], rows);
    if (withField <= distinct) continue;
    chosen.push(field);
    distinct = withField;
    const keyed = rows.filter((row) => foldedKey(chosen, row) !== undefined).length;
    if (distinct === keyed) return withoutSpare(chosen, rows, keyed);
  }
  return undefined;
}

/** The fewer fields in a key, the more edits show as an update and not as one row removed and another added. */
function withoutSpare(key: Field[], rows: Readings[], needed: number): Field[] {
  return key.reduce((kept, field, index) => {
    const without = kept.filter((other) => other !== field);
    const isSpare = index > 0 && countKeys(without, rows) === needed;
    return isSpare ? without : kept;
  }, key);
}
