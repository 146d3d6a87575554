import type { FieldAnchor } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import { slotsOf } from '../table';
import { type Columns, followColumn, renumbered } from './columns';
import { judge, type Verdict } from './judge';

import { hitOf, isPositional, readingOf } from './matches';
import { type Fate, reselected } from './outcome';
import { ancestorsWithin, isStruckOut, namesOf, textOf } from './print';
import { type Sighting, selectorAcross, selectorForMost } from './row-selector';
import { columnIn, firstHits } from './rows';
import { common, sameOrder, share } from './similarity';
import { rowFieldHolds } from './still';
import { surveyOf } from './survey';
import { kindLikeness, SAME_KIND } from './value-kind';

/** A list as it is now. `rows` are a sample of the items, with those that were seen before among them. */
export interface Rows extends Columns {
  items: Element[];
  /** The list itself had to be found again. */
  hasMoved: boolean;
}

/** What became of one field of a list. */
export function rowFieldFate(field: Field, anchor: FieldAnchor, list: Rows): Fate {
  if (field.selector === ':scope' && !field.attribute) return field;
  const found = firstHits(list.items, field).map(({ row }) => row);
  const rows = [...new Set([...found, ...list.rows])];
  if (anchor.column && list.now.length > 1) return followHeader(field, anchor, list, rows);
  const holds = sameOrder(list.known, list.now) && rowFieldHolds(anchor, anchor.optional ? found : rows);
  return holds
    ? field
    : searchRows(field, rows[0]?.localName === 'tr' ? anchor : outOfTable(anchor), list, rows, (row) => row);
}

/** When a table is rebuilt as something else, a column's header is looked for as a label. */
function outOfTable(anchor: FieldAnchor): FieldAnchor {
  const label = anchor.column?.header;
  return label
    ? { ...anchor, print: { ...anchor.print, label, labelled: true, before: [], after: [], trail: [] } }
    : anchor;
}

function followHeader(field: Field, anchor: FieldAnchor, list: Rows, rows: Element[]): Fate {
  const column = followColumn(anchor, list);
  const full = rows.filter((row) => new Set(slotsOf(row)).size > 1);
  const readsColumn = (selector: string): boolean => {
    const columns = full.flatMap((row) => [hitOf(row, { selector }) ?? []].flat().map((hit) => columnIn(row, hit)));
    return share(columns, (at) => at === column) > 0.5;
  };
  const hit = full.map((row) => hitOf(row, field)).find(Boolean);
  // A cell that is selected by its own name is the same cell under any header.
  const isNamed = hit && !isPositional(field.selector) && common([anchor.print.names, namesOf(hit)]).length > 0;
  if (typeof column === 'string') return isNamed && !anchor.lookAlikes.length ? field : column;

  const shifted = renumbered(field.selector, column - (anchor.column?.index ?? 0));
  const selector = [field.selector, shifted].find(readsColumn);
  const moved = {
    ...anchor,
    selector: selector ?? anchor.selector,
    absent: false,
    column: { index: column, header: '' },
  };
  const reading = selector && selector !== field.selector ? { ...field, selector } : field;
  const inColumn = full.filter((row) => hitOf(row, reading));
  if (selector && rowFieldHolds(moved, inColumn)) return reading;
  if (anchor.print.path.length > 0) return searchRows(reading, moved, list, full, (row) => slotsOf(row)[column]);
  if (selector) return reading;
  const cells = full.map((row) => ({ row, target: slotsOf(row)[column] ?? null }));
  return reselected(field, anchor, selectorForMost(field, cells));
}

/** Judges the field in each sampled row, and lets the rows vote. */
function searchRows(
  field: Field,
  anchor: FieldAnchor,
  list: Rows,
  rows: Element[],
  areaOf: (row: Element) => Element | undefined,
): Fate {
  if (readsKnownValues(field, anchor, rows)) return field;
  const judgeRow = (row: Element): Verdict => {
    const [area, hit] = [areaOf(row), hitOf(row, field)];
    if (!area) return { is: 'missing' };
    const reading = {
      ...readingOf(anchor, row),
      headers: list.known.length === 0 && list.hasMoved ? list.now : undefined,
    };
    return judge(anchor, hit && area.contains(hit) ? hit : undefined, surveyOf(area), reading);
  };
  const verdicts = rows.map((row) => ({ row, ...judgeRow(row) }));
  const count = (is: Verdict['is']): number => verdicts.filter((verdict) => verdict.is === is).length;
  // A few rows that differ are ordinary, unless they give a badge or a struck-out price for the value.
  const misread = verdicts.flatMap(({ is, row }) => (is === 'moved' && hitOf(row, field)) || []);
  const isMisread = misread.length > count('same') || misread.some((hit) => isOutOfPlace(anchor, hit));
  const mayBeAbsent = anchor.optional || anchor.absent || field.mayBeAbsent;
  const hits = rows.flatMap((row) => hitOf(row, field) ?? []);
  const hasSlipped = hits.length > count('same') && share(hits, (hit) => isOutOfPlace(anchor, hit)) > 0.8;
  const isMostlyRight = count('same') > 0 && !hasSlipped && (mayBeAbsent || count('same') >= count('moved'));
  if (isMostlyRight && !isMisread) return field;

  const sightings = verdicts
    .filter(({ is }) => is !== 'unsure')
    .map(({ row, element }) => ({ row, target: element ?? null }));
  const isKnown = ({ target }: Sighting): boolean =>
    target !== null && anchor.print.texts.includes(textOf(target, readingOf(anchor).attribute));
  const isCarried = mayBeAbsent
    ? sightings.some(isKnown) || isMisread || anchor.print.labelled
    : count('moved') >= rows.length / 2;
  if (count('moved') > 0 && (isCarried || count('same') > 0)) {
    const selector = selectorAcross(field, sightings, list.items, judgeRow);
    const mends = selector && sightings.every(({ row, target }) => !target || hitOf(row, { selector }) === target);
    return isMostlyRight && !mends ? 'unsure' : reselected(field, anchor, selector);
  }
  const mayBeThere = count('moved') + count('unsure') >= (mayBeAbsent ? rows.length : rows.length / 2);
  return mayBeThere || (list.hasMoved && !mayBeAbsent) ? 'unsure' : 'gone';
}

function isOutOfPlace(anchor: FieldAnchor, hit: Element): boolean {
  const { struck, texts } = anchor.print;
  if (isStruckOut(hit, ancestorsWithin(hit)) !== struck) return true;
  return kindLikeness(texts, textOf(hit, readingOf(anchor).attribute)) < SAME_KIND;
}

/** Whatever has happened to the markup, a selector that finds the values it found, and no odd ones, is right. */
function readsKnownValues(field: Field, anchor: FieldAnchor, rows: Element[]): boolean {
  const hits = rows.flatMap((row) => hitOf(row, field) ?? []);
  const texts = hits.map((hit) => textOf(hit, readingOf(anchor).attribute));
  const isFamiliar = hits.length === rows.length && share(anchor.print.texts, (text) => texts.includes(text)) > 0.6;
  return isFamiliar && !hits.some((hit) => isOutOfPlace(anchor, hit));
}
