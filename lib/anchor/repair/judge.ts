import { visibleText } from '@/lib/extract/visible-text';
import type { FieldAnchor } from '@/lib/model/anchors';
import { type Candidate, couldBe, isAnother, isIdentified, isNewestEntry, keepsTrust, outranks } from './evidence';
import { hasSameText, likeness } from './likeness';
import { printOf, type Reading, textOf } from './print';
import { sameOrder } from './similarity';
import { candidatesFor, countOf, type Survey } from './survey';
import { isUnread } from './texts';

/** Likeness at which an element is taken for the lost one, and at which it may be. */
const SURE = 0.55;
const POSSIBLE = 0.5;
/** The lead that the best element needs over the next, and over the one that the selector still finds. */
const LEAD = 0.04;
const LEAD_OVER_HIT = 0.1;

export type Verdict =
  | { is: 'same' | 'moved'; element: Element }
  /** `unsure` has something that may be the element, and `missing` has nothing. */
  | { is: 'unsure' | 'missing'; element?: undefined };

/** Decides which element of a page or row is the anchored one. `hit` is what its selector finds. */
export function judge(anchor: FieldAnchor, hit: Element | undefined, survey: Survey, reading: Reading): Verdict {
  const assess = (element: Element): Candidate => {
    const print = printOf(element, reading);
    return { element, print, score: likeness(anchor.print, print, survey) };
  };
  const isBlank = anchor.print.texts.every((text) => text === '');
  const possible = candidatesFor(anchor.print, survey)
    .filter(
      (element) => element !== reading.row && !isUnread(element) && (isBlank || textOf(element, reading.attribute)),
    )
    .map(assess)
    .filter(({ score, print }) => score >= POSSIBLE - LEAD && couldBe(anchor, print, survey))
    .filter(({ print, score }) => !isAnother(anchor, print, score, survey))
    .sort((a, b) => b.score - a.score);
  const yields = (one: Candidate, other: Candidate): boolean => outranks(anchor, other, one) && !readAlike(other, one);
  const [likeliest] = possible;
  const best = likeliest && (possible.find((one) => yields(likeliest, one)) ?? likeliest);
  const field = possible.filter((one) => !(best && yields(one, best)));
  const sure = best && isSure(anchor, best, field, survey) ? best : undefined;

  if (hit) {
    const found = assess(hit);
    if (isNewestEntry(anchor, found.print) || (sure && readAlike(sure, found))) return { is: 'same', element: hit };
    const keepsValue = ({ print }: Candidate): boolean =>
      hasSameText(anchor.print, print) && countOf(survey, print.texts[0] ?? '') === 1;
    const isBettered =
      sure &&
      (sure.score > found.score + LEAD_OVER_HIT ||
        yields(found, sure) ||
        (sure.score > found.score && keepsValue(sure)));
    if (!isBettered && keepsTrust(anchor, found.print, found.score, survey)) return { is: 'same', element: hit };
  }
  if (sure) return { is: 'moved', element: sure.element };
  return { is: best && best.score >= POSSIBLE ? 'unsure' : 'missing' };
}

function isSure(anchor: FieldAnchor, best: Candidate, field: Candidate[], survey: Survey): boolean {
  const isRival = (other: Candidate): boolean => {
    if (readAlike(best, other)) return false;
    // Pages often say one thing twice, for wide and for narrow screens.
    if (other.score > 0.8 && hasSameText(best.print, other.print) && other.print.label === best.print.label)
      return false;
    // The value may have changed, so an equal value does not settle it between twins.
    const isAheadByValue = hasSameText(anchor.print, best.print) && !hasSameText(anchor.print, other.print);
    const standsAsWell =
      sameOrder(best.print.before, other.print.before) && sameOrder(best.print.after, other.print.after);
    if (isAheadByValue && standsAsWell && !isNested(best, other)) return true;
    const isClose = best.score - other.score < (isNested(best, other) ? LEAD / 2 : LEAD);
    return isClose && isIdentified(anchor, other, survey);
  };
  if (best.score < SURE || field.some(isRival)) return false;
  return field.some((one) => readAlike(best, one) && isIdentified(anchor, { ...one, score: best.score }, survey));
}

function isNested(first: Candidate, second: Candidate): boolean {
  return first.element.contains(second.element) || second.element.contains(first.element);
}

/** An element and a wrapper around it give the same value. */
function readAlike(first: Candidate, second: Candidate): boolean {
  if (!isNested(first, second) || first.print.texts[0] !== second.print.texts[0]) return false;
  return visibleText(first.element) === visibleText(second.element);
}
