import type { FieldAnchor, Print } from '@/lib/model/anchors';
import {
  type Candidate,
  hasMovedUp,
  hasSameText,
  hasSoleText,
  isOfKind,
  isTwin,
  leadsElsewhere,
  sharesStem,
  soleNames,
} from './clues';
import { isRelabelled, labelAgreement } from './labels';
import { textOf } from './print';
import { sameOrder, words } from './similarity';
import type { Survey } from './survey';
import { isFigure } from './value-kind';

/** Whether this is the anchored part of the same row or card, and in a table under the same header. */
export function keepsEntry(anchor: FieldAnchor, now: Print): boolean {
  const { print: known, lookAlikes } = anchor;
  const standsAs = (other: Print): boolean => other.label === now.label && other.header === now.header;
  const isBuiltAlike = isTwin(known, now) && sameOrder(known.path, now.path) && known.struck === now.struck;
  return (
    standsAs(known) && isBuiltAlike && goesByLabel(anchor) && !lookAlikes.some(standsAs) && !hasMovedUp(known, now)
  );
}

/** Whether this is the same part of another row or card. */
export function isOtherEntry(anchor: FieldAnchor, now: Print, survey: Survey): boolean {
  const { print: known, lookAlikes } = anchor;
  if (!now.label || (now.labelled && !known.labelled) || !goesByLabel(anchor)) return false;
  const figures = ({ label }: Print): string[] => words(label).filter((word) => /\d/.test(word));
  const isRenumbered = figures(now).length > 0 && !sameOrder(figures(known), figures(now));
  if (labelAgreement(known, now) >= (isRenumbered ? 0.6 : 0.25) || soleNames(known, now, survey).length > 0)
    return false;
  if (hasSoleText(known, now, survey) && !lookAlikes.some(({ label }) => label === now.label)) return false;
  return (
    known.above.length === 0 || lookAlikes.some((other) => isTwin(known, other) && other.above[0] === known.above[0])
  );
}

/** A watch on the first entry of a list is on whichever entry is first, not on the one that has moved down. */
export function isNewestEntry({ print: known, leads, lookAlikes, selector }: FieldAnchor, now: Print): boolean {
  if (!leads || known.tag !== now.tag || !sameOrder(known.path, now.path) || isRelabelled(known, now)) return false;
  if (known.header !== now.header || (known.above[0] !== now.above[0] && known.heading !== now.heading)) return false;
  if (known.names.length > 0 && !sharesStem(known, now) && !leadsElsewhere(known, now)) return false;
  if (leads === 'rolling') return true;
  if (known.label && known.label !== now.label && known.texts.some(isFigure)) return false;
  // A state that other entries have too, as on a status page, belongs to its own entry.
  if (known.label && lookAlikes.some((other) => isTwin(known, other) && hasSameText(known, other))) return false;
  const isNew = !lookAlikes.some((other) => hasSameText(other, now) || (now.label && other.label === now.label));
  return isOfKind(known, now) && known.struck === now.struck && (isNew || (/:first-/.test(selector) && !known.label));
}

/** A newer entry stands where the known one did, with that one right below it. */
export function hasPushedDown({ print: known, selector }: FieldAnchor, hit: Candidate): boolean {
  const { element, print: now } = hit;
  const next = element.nextElementSibling;
  if (!next || known.labelled || /:nth-|\[\d+\]/.test(selector)) return false;
  const isEntry = known.tag === 'li' || known.names.length > 0;
  const keepsPlace = isTwin(known, now) && sameOrder(known.trail, now.trail) && sameOrder(known.before, now.before);
  const isAlike = next.localName === element.localName && next.className === element.className;
  return isEntry && keepsPlace && isAlike && isOfKind(known, now) && known.texts.includes(textOf(next));
}

/** Among entries that are built alike the values may be each other's tomorrow, and only the label tells them apart. */
function goesByLabel({ print: known, lookAlikes }: FieldAnchor): boolean {
  const labels = lookAlikes
    .filter((other) => isTwin(known, other) && other.header === known.header)
    .map(({ label }) => label);
  return known.label !== '' && labels.some(Boolean) && !labels.includes(known.label);
}
