import { visibleText } from '@/lib/extract/visible-text';
import type { FieldAnchor } from '@/lib/model/anchors';
import { type Candidate, hasSameText, hasSoleText } from './clues';
import { hasPushedDown, isNewestEntry, keepsEntry } from './entries';
import { isIdentified, outranks } from './identity';
import { valueWithin } from './labels';
import { likeness } from './likeness';
import { isPositional } from './matches';
import { couldBe, isAnother } from './objections';
import { printOf, type Reading, textOf } from './print';
import { sameOrder } from './similarity';
import { candidatesFor, type Survey } from './survey';
import { isUnread } from './texts';
import { isVouchedFor, keepsPlace, keepsTrust } from './trust';

/** Likeness at which an element is taken for the lost one, and at which it may be. */
const SURE = 0.55;
const POSSIBLE = 0.5;
/** The lead that the best element needs over the next, and over one that looks the same or that the selector finds. */
const LEAD = 0.04;
const CLEAR_LEAD = 0.1;
const CANDIDATES = 80;
const CANDIDATES_IN_ROW = 20;

export type Verdict =
  | { is: 'same' | 'moved'; element: Element }
  /** `unsure` has something that may be the element, and `missing` has nothing. */
  | { is: 'unsure' | 'missing'; element?: undefined };

/** Decides which element of a page or row is the anchored one. `hit` is what its selector finds. */
export function judge(anchor: FieldAnchor, hit: Element | undefined, survey: Survey, reading: Reading): Verdict {
  const assess = (element: Element): Candidate => {
    const print = printOf(element, reading);
    const inner = reading.attribute ? undefined : valueWithin(anchor.print, element);
    if (inner) print.texts = [textOf(inner)];
    return { element: inner ?? element, print, score: likeness(anchor.print, print, survey) };
  };
  const isBlank = anchor.print.texts.every((text) => text === '');
  const possible = candidatesFor(anchor.print, survey, reading.row ? CANDIDATES_IN_ROW : CANDIDATES)
    .filter((element) => element !== reading.row && !isUnread(element))
    .filter((element) => isBlank || textOf(element, reading.attribute))
    .map(assess)
    .filter((one) => one.score >= POSSIBLE - LEAD && couldBe(anchor, one.print) && !isAnother(anchor, one, survey))
    .sort((a, b) => b.score - a.score);

  const found = hit && assess(hit);
  const betterOf = (one: Candidate | undefined): Candidate | undefined =>
    one && possible.find((other) => yields(anchor, one, other));
  const usurper = betterOf(found);
  const best = usurper ?? betterOf(possible[0]) ?? possible[0];
  const sure = best && isSure(anchor, best, possible, survey) ? best : undefined;
  if (found && stands(anchor, found, { sure, usurper }, survey))
    return { is: found.element === hit ? 'same' : 'moved', element: found.element };
  if (sure) return { is: 'moved', element: sure.element };
  return { is: best && best.score >= POSSIBLE ? 'unsure' : 'missing' };
}

interface Challengers {
  sure: Candidate | undefined;
  /** An element beside the hit that has more of the anchor's marks, as a price has beside a new badge. */
  usurper: Candidate | undefined;
}

/** Whether what the selector finds is still the element. */
function stands(anchor: FieldAnchor, hit: Candidate, { sure, usurper }: Challengers, survey: Survey): boolean {
  if (isNewestEntry(anchor, hit.print) || (sure && readAlike(sure, hit))) return true;
  if (hasPushedDown(anchor, hit)) return true;
  if (isVouchedFor(anchor, hit, survey)) return true;
  if (usurper && (sure || isPositional(anchor.selector))) return false;
  if (keepsEntry(anchor, hit.print) && !(sure && keepsEntry(anchor, sure.print))) return true;
  const { print: known } = anchor;
  const hasLabel = ({ print }: Candidate): boolean => known.labelled && print.label === known.label;
  const lead = sure && (hasSoleText(known, sure.print, survey) || (hasLabel(sure) && !hasLabel(hit))) ? 0 : CLEAR_LEAD;
  if (!sure && keepsPlace(known, hit.print)) return true;
  return !(sure && sure.score > hit.score + lead) && keepsTrust(anchor, hit, survey);
}

function isSure(anchor: FieldAnchor, best: Candidate, possible: Candidate[], survey: Survey): boolean {
  if (best.score < SURE || possible.some((other) => isRival(anchor, best, other, survey))) return false;
  const alike = possible.filter((one) => readAlike(best, one));
  const ofTag = alike.filter(({ print }) => print.tag === anchor.print.tag);
  return (ofTag.length > 0 ? ofTag : alike).some((one) => isIdentified(anchor, { ...one, score: best.score }, survey));
}

function isRival(anchor: FieldAnchor, best: Candidate, other: Candidate, survey: Survey): boolean {
  if (readAlike(best, other) || yields(anchor, other, best)) return false;
  const [first, second] = [best.print, other.print];
  // Pages often say one thing twice, for wide and for narrow screens.
  if (other.score > 0.8 && hasSameText(first, second) && first.label === second.label) return false;
  const lead = best.score - other.score;
  if (isNested(best, other)) return lead < LEAD / 2 && isIdentified(anchor, other, survey);
  // The value may have changed, so an equal value does not settle it between twins.
  const isAheadByValue = hasSameText(anchor.print, first) && !hasSameText(anchor.print, second);
  if (isAheadByValue && sameOrder(first.before, second.before) && sameOrder(first.after, second.after)) return true;
  const looksTheSame =
    sameOrder(first.names, second.names) && first.before[0] === second.before[0] && first.after[0] === second.after[0];
  const needed = looksTheSame && !isAheadByValue && best.score < 0.9 ? CLEAR_LEAD : LEAD;
  return lead < needed && isIdentified(anchor, other, survey);
}

function yields(anchor: FieldAnchor, one: Candidate, other: Candidate): boolean {
  return outranks(anchor, other, one) && !readAlike(other, one);
}

function isNested(first: Candidate, second: Candidate): boolean {
  return first.element.contains(second.element) || second.element.contains(first.element);
}

/** An element and a wrapper around it give the same value. */
function readAlike(first: Candidate, second: Candidate): boolean {
  if (!isNested(first, second) || first.print.texts[0] !== second.print.texts[0]) return false;
  return first.element === second.element || visibleText(first.element) === visibleText(second.element);
}
