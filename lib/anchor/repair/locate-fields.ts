import { turnedStandIn } from '@/lib/extract/stand-in';
import type { Anchors, FieldAnchor, PagePrint } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import type { Recipe } from '@/lib/model/watch';
import { itemSelectorFor, selectorFor } from '../selector';
import { holdersRemain, placeRemains } from './clues';
import { judge } from './judge';
import { anchorFor, fellowsOf, hitOf, hitsOf, isPositional, readingOf, readsMany } from './matches';
import { type Fate, type Located, lost, outcomeOf, reselected, withoutClashes } from './outcome';
import { isFrame, isHeadedAsStandIn, isSamePage, isTroubled, keepsTitles } from './page';
import { printOf, textOf } from './print';
import { fieldHolds, isBuiltAlike } from './still';
import { type Survey, surveyOf } from './survey';

/** Locates the fields of a watch that has no list. */
export function locateFields(document: Document, recipe: Recipe, anchors: Anchors): Located {
  // Selectors that have never found anything are mistakes, which reading them reports by name.
  const isUntried = recipe.fields.every((field) => !field.mayBeAbsent && !anchorFor(field, recipe, anchors));
  if (isUntried) return { status: 'found', recipe, gone: [] };
  let survey: Survey | undefined;
  const fates = recipe.fields.map((field): Fate => {
    const anchor = anchorFor(field, recipe, anchors);
    if (fieldHolds(document, field, anchor)) return field;
    const hit = hitOf(document, field);
    if (!anchor || (field.mayBeAbsent && anchor.absent && !hit)) return 'gone';
    survey ??= surveyOf(document.documentElement);
    return fateOf(field, anchor, hit, survey);
  });
  const vouches = ({ tracked, selector }: Field): boolean =>
    tracked && !isPositional(selector) && !(isFrame(selector) && isHeadedAsStandIn(document, anchors.page));
  const namesKept = recipe.fields.flatMap((field, index) =>
    fates[index] === field && vouches(field) ? (anchorFor(field, recipe, anchors)?.print.names ?? []) : [],
  );
  const isInDoubt = fates.some((fate) => typeof fate === 'string') || isTroubled(document, anchors.page);
  if (fates.includes('gone') && turnedStandIn(document, anchors.page.title, document.title)) return lost('otherPage');
  if (isInDoubt && !isItself(document, anchors.page, namesKept)) return lost('otherPage');
  return outcomeOf(recipe, withoutClashes(fates, anchors, [document]));
}

function fateOf(field: Field, anchor: FieldAnchor, hit: Element | undefined, survey: Survey): Fate {
  const reading = readingOf(anchor);
  if (hit && readsMany(field) && keepsMatches(field, anchor, hit)) return field;
  const { is, element } = judge(anchor, hit, survey, reading);
  if (is === 'same') return field;
  // Something else in the place of a field that comes and goes is what the page shows in its absence.
  if (field.mayBeAbsent && !(element && anchor.print.texts.includes(textOf(element, reading.attribute)))) {
    return hit && anchor.absent && is !== 'missing' ? field : 'gone';
  }
  if (element) {
    return reselected(field, anchor, readsMany(field) ? itemSelectorFor(fellowsOf(element)) : selectorFor(element));
  }
  const { print } = anchor;
  const hasEmptyPlace = print.above.length === 0 || holdersRemain(print, survey) || placeRemains(print, survey);
  return is === 'missing' && (anchor.absent || hasEmptyPlace) ? 'gone' : 'unsure';
}

/** The matches of a field that reads them all may come in any order, so the first need not be the one that was. */
function keepsMatches(field: Field, anchor: FieldAnchor, hit: Element): boolean {
  const { print: known } = anchor;
  const reading = readingOf(anchor);
  if (!isBuiltAlike(known, printOf(hit, reading))) return false;
  const isKnown = (match: Element): boolean => known.texts.includes(textOf(match, reading.attribute));
  return !isPositional(field.selector) || hitsOf(hit.ownerDocument, field).some(isKnown);
}

/** A field that is still found by its name vouches for the page. An error page may share a class, but hardly an id. */
function isItself(document: Document, page: PagePrint, namesKept: string[]): boolean {
  if (namesKept.some((name) => name.startsWith('#'))) return true;
  return (namesKept.length > 0 && keepsTitles(document, page)) || isSamePage(document, page);
}
