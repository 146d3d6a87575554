import type { FieldAnchor, Print } from '@/lib/model/anchors';
import { type Candidate, hasMovedUp, hasSameText, isNeighbour, isOfKind, sharedNames } from './clues';
import { isOtherEntry, keepsEntry } from './entries';
import { hasLeftLabel } from './labels';
import { likeness } from './likeness';
import { countOf, type Survey } from './survey';
import { isFigure } from './value-kind';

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
