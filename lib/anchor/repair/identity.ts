import type { FieldAnchor, Print } from '@/lib/model/anchors';
import {
  type Candidate,
  hasLeftSection,
  hasSameText,
  hasSoleText,
  holdersRemain,
  isAway,
  isBare,
  isOfKind,
  isTwin,
  keptNeighbours,
  leadsElsewhere,
  sharedNames,
  sharesStem,
  soleNames,
} from './clues';
import { keepsEntry } from './entries';
import { gapFrom } from './gap';
import { labelAgreement } from './labels';
import { ancestorsWithin } from './print';
import { sameOrder } from './similarity';
import { placesOf, type Survey } from './survey';
import { isFigure, isWords, kindLikeness } from './value-kind';

/** Whether something says that this is the element, beyond its being the likeliest. */
export function isIdentified(anchor: FieldAnchor, candidate: Candidate, survey: Survey): boolean {
  const { print: known, lookAlikes } = anchor;
  const { element, print: now } = candidate;
  const isOwn = (name: string): boolean =>
    !lookAlikes.some((other) => other.names.includes(name)) && (known.tag === now.tag || !name.startsWith('@'));
  if (soleNames(known, now, survey).some(isOwn) && !hasLeftSection(known, now, survey)) return true;
  if (known.header && keepsEntry(anchor, now)) return true;

  const hasOwnText = hasSoleText(known, now, survey) && !lookAlikes.some((other) => hasSameText(other, now));
  const hasLabel = known.labelled && labelAgreement(known, now) >= 0.6;
  const gap = gapFrom(element, now, known, survey);
  if (gap === 'far' || (gap && !seemsReordered(anchor, now))) {
    const keepsNames = known.names.every((name) => now.names.includes(name) || !survey.named.has(name));
    const hasOwnLabel = hasLabel && placesOf(survey, known.label).length === 1;
    return known.tag === now.tag && keepsNames && (hasOwnText || hasOwnLabel);
  }
  return hasOwnText || hasLabel || isKnownByPlace(anchor, candidate, survey);
}

/** Of two elements side by side, whether the first has the known value, name or kind of value and the second has not. */
export function outranks({ print: known }: FieldAnchor, first: Candidate, second: Candidate): boolean {
  if (first.score < second.score - (hasSameText(known, first.print) ? 0.15 : 0.08)) return false;
  // Today's figure is often yesterday's from the next row or column.
  const standsAsKnown =
    isTwin(known, second.print) && known.label === second.print.label && isOfKind(known, second.print);
  if (standsAsKnown && known.label !== '' && known.texts.some(isFigure)) return false;
  const holders = ancestorsWithin(second.element).slice(0, 2);
  if (!holders.some((holder) => holder.contains(first.element))) return false;
  const marks = (print: Print): boolean[] => [
    hasSameText(known, print),
    sharedNames(known, print).length > 0,
    kindLikeness(known.texts, print.texts[0] ?? '') >= 0.75,
  ];
  const [ahead, behind] = [marks(first.print), marks(second.print)];
  return ahead.some((mark, at) => mark && !behind[at]) && behind.every((mark, at) => !mark || ahead[at]);
}

function seemsReordered(anchor: FieldAnchor, now: Print): boolean {
  const { print: known } = anchor;
  const hasSwapped = now.before.includes(known.after[0] ?? '') || now.after.includes(known.before[0] ?? '');
  return hasSameText(known, now) || (!hasTwin(anchor) && (hasSwapped || sharesStem(known, now, anchor.foreign)));
}

function isKnownByPlace(anchor: FieldAnchor, { print: now, score }: Candidate, survey: Survey): boolean {
  const { print: known } = anchor;
  if (isAway(known, now, survey) || hasLeftSection(known, now, survey)) return false;
  const hadCopies = anchor.lookAlikes.some((other) => hasSameText(known, other));
  if (hasSameText(known, now)) return score >= 0.6 && (known.tag === now.tag || !hadCopies);
  const neighbours = keptNeighbours(known, now);
  const hasSameTrail = known.tag === now.tag && sameOrder(known.trail, now.trail);
  if (hasTwin(anchor) && score < 0.7 && neighbours < 2 && !(hasSameTrail && known.trail.length > 0)) return false;
  // Any words pass for other words, so new words need the old kind of element, and a link the old address.
  const isReworded = known.texts.every(isWords);
  if (isReworded && now.labelled && !known.labelled && neighbours < 2) return false;
  if (isReworded && !sharesStem(known, now, anchor.foreign)) {
    const isRebuiltInPlace = neighbours === 2 && !holdersRemain(known, survey);
    if (isBare(known, now) || leadsElsewhere(known, now) || (known.tag !== now.tag && !isRebuiltInPlace)) return false;
  }
  return score >= 0.66 || neighbours > 0 || hasSameTrail;
}

function hasTwin({ print, lookAlikes }: FieldAnchor): boolean {
  return lookAlikes.some((other) => isTwin(print, other));
}
