import type { FieldAnchor } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import { spellsNothing } from '@/lib/normalise/empty';
import type { Columns } from './columns';
import { judge, type Verdict } from './judge';
import { hitOf, readingOf } from './matches';
import { type Fate, reselected } from './outcome';
import { ancestorsWithin, isStruckOut, textOf } from './print';
import { selectorAcross } from './row-selector';
import { share } from './similarity';
import { standsInRow } from './still';
import { surveyOf } from './survey';
import { kindLikeness, SAME_KIND } from './value-kind';

/** A list as it is now. `rows` are a sample of the items, with those that were seen before among them. */
export interface Rows extends Columns {
  items: Element[];
  /** The list had to be found again, or its rows have lost their classes. */
  isRebuilt: boolean;
  /** Nothing has been added to the rows or taken from them. */
  keepsShape: boolean;
}

type Vote = Verdict & { row: Element; hit: Element | undefined };

/** Judges a field in an area of each sampled row, and lets the rows vote. */
export function searchRows(
  field: Field,
  anchor: FieldAnchor,
  list: Rows,
  areaOf: (row: Element) => Element | undefined,
): Fate {
  const { rows } = list;
  if (readsKnownValues(field, anchor, rows)) return field;
  const headers = list.known.length === 0 && list.isRebuilt ? list.now : undefined;
  const voteIn = (row: Element): Vote => {
    const [area, hit] = [areaOf(row), hitOf(row, field)];
    if (!area) return { row, hit, is: 'missing' };
    const reading = { ...readingOf(anchor, row), headers };
    return { row, hit, ...judge(anchor, hit && area.contains(hit) ? hit : undefined, surveyOf(area), reading) };
  };
  const votes = rows.map(voteIn);
  const mayBeAbsent = Boolean(anchor.optional || anchor.absent || field.mayBeAbsent);
  if (upholdSelector(anchor, votes, mayBeAbsent) || (list.keepsShape && onlyValuesDiffer(anchor, votes))) return field;

  if (carryMove(anchor, votes, mayBeAbsent)) {
    const sightings = votes
      .filter(({ is }) => is !== 'unsure')
      .map(({ row, element }) => ({ row, target: element ?? null }));
    const selector = selectorAcross(field, sightings, list.items, voteIn);
    const readsOther = (row: Element): boolean => {
      const hit = selector ? hitOf(row, { selector }) : undefined;
      return hit !== undefined && anchor.foreignTexts?.includes(valueIn(anchor, hit)) === true;
    };
    if (!rows.some(readsOther)) return selector === field.selector ? 'unsure' : reselected(field, anchor, selector);
    return list.isRebuilt || count(votes, 'same') > 0 ? 'unsure' : 'gone';
  }
  const doubts = votes.length - count(votes, 'missing');
  if (list.isRebuilt) return doubts > 0 || !mayBeAbsent ? 'unsure' : 'gone';
  return count(votes, 'same') > 0 || doubts >= (mayBeAbsent ? rows.length : rows.length / 2) ? 'unsure' : 'gone';
}

/** A few rows that differ are ordinary, unless they give a badge or a struck-out price for the value. */
function upholdSelector(anchor: FieldAnchor, votes: Vote[], mayBeAbsent: boolean): boolean {
  const same = count(votes, 'same');
  const hits = votes.flatMap(({ hit }) => hit ?? []);
  const rejected = hits.length - same;
  const isMisread = votes.some(({ is, hit }) => is === 'moved' && hit && isOutOfPlace(anchor, hit));
  const seemsSlipped =
    share(hits, (hit) => isOutOfPlace(anchor, hit)) > 0.8 || !hits.some((hit) => hasKnownValue(anchor, hit));
  if (same === 0 || isMisread || rejected > same || (rejected > 0 && seemsSlipped)) return false;
  return mayBeAbsent || same >= count(votes, 'moved');
}

/** Cells that look alike are taken to have changed places only when every row says so, and not by chance. */
function onlyValuesDiffer(anchor: FieldAnchor, votes: Vote[]): boolean {
  if (!votes.every(({ hit, row }) => hit && standsInRow(anchor, hit, row))) return false;
  if (votes.length < 2 || !votes.every(({ is }) => is === 'moved')) return true;
  const values = new Set(votes.flatMap(({ element }) => (element ? valueIn(anchor, element) : [])));
  const recalled = [...values].filter((value) => value.length > 2 && anchor.print.texts.includes(value));
  const isOdd = ({ hit }: Vote): boolean =>
    hit !== undefined && isOutOfPlace(anchor, hit) && !spellsNothing(valueIn(anchor, hit), 'number');
  return recalled.length < 2 && !votes.every(isOdd);
}

/** A field that many rows lack could be "found" in anything, so it takes a known value or a label to move it. */
function carryMove(anchor: FieldAnchor, votes: Vote[], mayBeAbsent: boolean): boolean {
  const moved = votes.filter(({ is }) => is === 'moved');
  if (moved.length === 0 || count(votes, 'same') > 0) return moved.length > 0;
  if (!mayBeAbsent) return moved.length >= votes.length / 2;
  return anchor.print.labelled || moved.some(({ hit, element }) => hit || (element && hasKnownValue(anchor, element)));
}

/** Whatever has happened to the markup, a selector that finds the values it found, and no odd ones, is right. */
function readsKnownValues(field: Field, anchor: FieldAnchor, rows: Element[]): boolean {
  const hits = rows.flatMap((row) => hitOf(row, field) ?? []);
  const values = hits.map((hit) => valueIn(anchor, hit));
  const isFamiliar = hits.length === rows.length && share(anchor.print.texts, (text) => values.includes(text)) > 0.6;
  return isFamiliar && !hits.some((hit) => isOutOfPlace(anchor, hit));
}

function isOutOfPlace(anchor: FieldAnchor, hit: Element): boolean {
  const { struck, texts } = anchor.print;
  return isStruckOut(hit, ancestorsWithin(hit)) !== struck || kindLikeness(texts, valueIn(anchor, hit)) < SAME_KIND;
}

function hasKnownValue(anchor: FieldAnchor, element: Element): boolean {
  return anchor.print.texts.includes(valueIn(anchor, element));
}

function valueIn(anchor: FieldAnchor, element: Element): string {
  return textOf(element, readingOf(anchor).attribute);
}

function count(votes: Vote[], verdict: Verdict['is']): number {
  return votes.filter(({ is }) => is === verdict).length;
}
