import { selectFirst } from '@/lib/extract/select';
import type { Anchors, FieldAnchor, ListPrint, Print } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import type { Recipe } from '@/lib/model/watch';
import { labelOf } from '../label';
import { isState } from '../names';
import { valueWithin } from './labels';
import { anchorFor, FIRST_ROWS, hitOf, isPositional, readingOf } from './matches';
import { isFrame, isHeadedAsStandIn } from './page';
import { ancestorsWithin, isStruckOut, lineageOf, namesOf, printOf, textOf } from './print';
import { columnIn, containerOf, headersOver, isKnownMark, itemsOf, markOf, skipsRow } from './rows';
import { masked, sameOrder } from './similarity';

/**
 * The quick test that every selector reads what it did. For a list it looks only at the first rows, their ancestors
 * and the table's header, so a partly parsed page gives the same answer. `false` only asks for a closer look.
 */
export function holdsStill(document: Document, recipe: Recipe, anchors: Anchors): boolean {
  if (!recipe.item) {
    if (recipe.fields.every(({ selector }) => isFrame(selector)) && isHeadedAsStandIn(document, anchors.page))
      return false;
    return recipe.fields.every((field) => fieldHolds(document, field, anchorFor(field, recipe, anchors)));
  }
  const items = itemsOf(document, recipe.item);
  const rows = items.slice(0, FIRST_ROWS);
  const list = anchors.item === recipe.item ? anchors.list : undefined;
  if (!list) return rows.length > 0;
  return (
    listHolds(list, rows, recipe) &&
    containerOf(items).depth <= list.depth &&
    recipe.fields.every((field) => {
      const anchor = anchorFor(field, recipe, anchors);
      return !anchor || rowFieldHolds(anchor, rows);
    })
  );
}

export function fieldHolds(document: Document, field: Field, anchor: FieldAnchor | undefined): boolean {
  if (!anchor) return selectFirst(document, field.selector) !== null;
  const hit = hitOf(document, field);
  return hit !== undefined && !anchor.absent && isUnmoved(anchor, printOf(hit, readingOf(anchor)));
}

/** Whether an element stands as the anchored one did, whatever its value. */
export function isUnmoved({ print: known, lookAlikes }: FieldAnchor, now: Print): boolean {
  if (!isBuiltAlike(known, now) || (known.inside.length === 0 && now.inside.length > 0) || known.struck !== now.struck)
    return false;
  if (known.label !== now.label || known.header !== now.header || masked(known.heading) !== masked(now.heading))
    return false;
  // Between twins, such as the rows of a table by year, the figures around them are all there is to go by.
  const hasTwin = lookAlikes.some((other) => isBuiltAlike(other, now) && other.label === now.label);
  const neighbour = (print: Print, side: 'before' | 'after'): string =>
    hasTwin ? print[side].join() : masked(print[side][0] ?? '');
  const keeps = (side: 'before' | 'after'): boolean => neighbour(known, side) === neighbour(now, side);
  const isOldValueNext = known.texts[0] !== now.texts[0] && known.texts[0] === now.after[0];
  return keeps('before') && (keeps('after') || known.texts[0] === now.texts[0]) && !isOldValueNext;
}

export function isBuiltAlike(known: Print, now: Print): boolean {
  return (
    known.tag === now.tag &&
    sameOrder(known.path, now.path) &&
    keepsNames(known.names, now.names) &&
    keepsNames(known.above.slice(0, 4), now.above)
  );
}

/** Attributes hold values, and some classes hold states or tokens, so those may come and go. */
function keepsNames(known: string[], now: string[]): boolean {
  return known.every(
    (name) =>
      now.includes(name) ||
      name.startsWith('@') ||
      isState(name) ||
      now.some((other) => masked(other) === masked(name)),
  );
}

function listHolds(list: ListPrint, rows: Element[], { item = '', fields }: Recipe): boolean {
  const [first] = rows;
  if (!first || first.localName !== list.item.tag) return false;
  const { path, above } = lineageOf(ancestorsWithin(first));
  if (!sameOrder(path, list.item.path) || !keepsNames(list.item.above.slice(0, 4), above)) return false;
  if (!sameOrder(headersOver(first), list.headers) || skipsRow(first) !== list.skipsRow) return false;
  // One row may be a notice that there are none, and a selector by position may have slipped to the next list.
  const isToldByHeaders =
    list.headers.length > 1 && !list.lookAlikes.some(({ headers }) => sameOrder(headers, list.headers));
  const needsKnownRow = rows.length === 1 || (!isToldByHeaders && (isPositional(item) || list.lookAlikes.length > 0));
  return !needsKnownRow || rows.some((row) => isKnownMark(list, markOf(row, fields)));
}

export function rowFieldHolds(anchor: FieldAnchor, rows: Element[]): boolean {
  const hits = rows.map((row) => hitOf(row, anchor));
  if (anchor.absent || !(anchor.optional ? hits.some(Boolean) : hits.every(Boolean))) return false;
  return hits.every((hit, index) => !hit || isUnmovedInRow(anchor, hit, rows[index] as Element));
}

export function isUnmovedInRow(anchor: FieldAnchor, hit: Element, row: Element): boolean {
  const { print, column, lookAlikes } = anchor;
  if (column && columnIn(row, hit) !== column.index) return false;
  if (hit === row || (column && hit.parentElement === row)) return true;
  const hasOwnName = print.names.some((name) => lookAlikes.every((other) => !other.names.includes(name)));
  return (
    standsInRow(anchor, hit, row) &&
    (print.labelled || column !== undefined || hasOwnName || readsAsBefore(anchor, hit))
  );
}

/** Whether the element is built, placed and labelled in its row as the anchored ones were. */
export function standsInRow({ print }: FieldAnchor, hit: Element, row: Element): boolean {
  const ancestors = ancestorsWithin(hit, row);
  const { path, above } = lineageOf(ancestors);
  return (
    hit.localName === print.tag &&
    sameOrder(path, print.path) &&
    keepsNames(print.names, namesOf(hit)) &&
    keepsNames(print.above.slice(0, 2), above) &&
    isStruckOut(hit, ancestors) === print.struck &&
    (!print.labelled || labelOf(hit, row)?.text === print.label) &&
    !valueWithin(print, hit)
  );
}

/** With no name, label or header to go by, only the values show that cells have changed places. */
function readsAsBefore(anchor: FieldAnchor, hit: Element): boolean {
  const { attribute } = readingOf(anchor);
  const text = textOf(hit, attribute);
  if (anchor.print.texts.includes(text) || (attribute && text)) return true;
  const shape = (value: string): string =>
    /\p{L}{4}/u.test(value) && !/^\W*\d/.test(value) ? 'words' : masked(value).replace(/\p{L}+/gu, 'a');
  const isLike = ({ texts }: Print): boolean => texts.some((known) => shape(known) === shape(text));
  return isLike(anchor.print) && !anchor.lookAlikes.some(isLike);
}
