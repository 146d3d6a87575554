import type { FieldAnchor, Print } from '@/lib/model/anchors';
import {
  type Candidate,
  hasLeftSection,
  hasMovedUp,
  hasSameText,
  isAway,
  isBare,
  isNeighbour,
  isOfKind,
  isTwin,
  placeRemains,
  sharedNames,
  soleNames,
} from './clues';
import { isOtherEntry, keepsEntry } from './entries';
import { hasLeftLabel, isRelabelled } from './labels';
import { likeness } from './likeness';
import { isPositional } from './matches';
import { sameOrder } from './similarity';
import { countOf, type Survey } from './survey';
import { leadingText } from './texts';
import { isFigure, isWords } from './value-kind';

/** What is asked of an element before it may replace the one that was lost. */
export function couldBe(anchor: FieldAnchor, now: Print): boolean {
  const { print: known, foreign } = anchor;
  if (hasSameText(known, now)) return true;
  if (isNeighbour(anchor, now) && !(keepsEntry(anchor, now) && known.texts.some(isFigure))) return false;
  const isForeign = sharedNames(known, now).length === 0 && now.names.some((name) => foreign.includes(name));
  return !isForeign && isOfKind(known, now);
}

/** Whether the element is known to be something else: a look-alike, a struck-out price, or under another label. */
export function isAnother(anchor: FieldAnchor, { print: now, score }: Candidate, survey: Survey): boolean {
  const { print: known, lookAlikes } = anchor;
  if (known.struck !== now.struck && known.texts.some(isFigure)) return true;
  if (hasMovedUp(known, now) || hasLeftLabel(known, now, survey) || isOtherEntry(anchor, now, survey)) return true;
  if (keepsEntry(anchor, now)) return false;
  return lookAlikes.some((other) => {
    // A neighbour that still says what it said is not this element, even if the two have changed places.
    const isElsewhere = !hasSameText(other, now) && other.texts.some((text) => countOf(survey, text) === 1);
    const isNamedApart = sharedNames(known, now).some((name) => !other.names.includes(name));
    const differs = hasSameText(known, now) || !isOfKind(other, now) || isNamedApart || other.tag !== now.tag;
    if (isElsewhere && differs) return false;
    const hasItsValue = hasSameText(other, now) && !hasSameText(known, now);
    return likeness(other, now, survey) > score - (hasItsValue ? 0.1 : 0);
  });
}

/** It stands as it did under a name or above a caption that is its own, so no change of values speaks against it. */
export function isVouchedFor(
  { print: known, lookAlikes }: FieldAnchor,
  { element, print: now }: Candidate,
  survey: Survey,
): boolean {
  if (known.tag !== now.tag || !sameOrder(known.path, now.path) || known.struck !== now.struck) return false;
  if (hasLeftLabel(known, now, survey) || hasLeftSection(known, now, survey)) return false;
  const isOwn = (name: string): boolean =>
    !name.startsWith('@') && !lookAlikes.some((other) => other.names.includes(name));
  if (soleNames(known, now, survey).some(isOwn) && known.above[0] === now.above[0]) return true;
  // The latest figure pushes the last one along a row of figures, and the oldest drops off.
  const hasDroppedOff = (other: Print): boolean =>
    isTwin(known, other) &&
    other.texts.every((text) => isFigure(text) && known.after.includes(text) && countOf(survey, text) === 0);
  if (
    isTwin(known, now) &&
    sameOrder(known.trail, now.trail) &&
    known.label === now.label &&
    now.after[0] === known.texts[0] &&
    lookAlikes.some(hasDroppedOff)
  )
    return true;
  const [caption = ''] = known.after;
  const next = element.nextElementSibling;
  const isCaptioned =
    !element.previousElementSibling && next !== null && !next.nextElementSibling && leadingText(next) === caption;
  return isCaptioned && isTwin(known, now) && isWords(caption) && countOf(survey, caption) === 1;
}

/** A selector that still finds something is believed unless the page speaks against it. */
export function keepsTrust(anchor: FieldAnchor, hit: Candidate, survey: Survey): boolean {
  const { print: known } = anchor;
  const hasOwnId = soleNames(known, hit.print, survey).some((name) => name.startsWith('#'));
  if (hasOwnId && known.struck === hit.print.struck) return true;
  if (isAnother(anchor, hit, survey)) return false;
  return isPositional(anchor.selector) ? trustsPosition(anchor, hit, survey) : trustsName(known, hit, survey);
}

function trustsName(known: Print, { print: now, score }: Candidate, survey: Survey): boolean {
  if (hasSameText(known, now)) return true;
  if (hasLeftSection(known, now, survey)) return false;
  // In a new template there is little left to compare but the name that the selector goes by.
  if (!placeRemains(known, survey)) return isOfKind(known, now) || score >= 0.35;
  return score >= (isAway(known, now, survey) ? 0.55 : 0.4);
}

function trustsPosition(anchor: FieldAnchor, { print: now, score }: Candidate, survey: Survey): boolean {
  const { print: known } = anchor;
  if (hasSameText(known, now)) return score >= 0.5;
  if (isNeighbour(anchor, now) || isAway(known, now, survey)) return false;
  if (known.labelled && known.label === now.label) return true;
  const keepsName = known.names.length === 0 || sharedNames(known, now).length > 0;
  if (isRelabelled(known, now) || !couldBe(anchor, now)) return score >= 0.6 && keepsName;
  return score >= 0.5 && !(isBare(known, now) && known.texts.every(isWords));
}
