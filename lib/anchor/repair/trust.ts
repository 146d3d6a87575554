import type { FieldAnchor, Print } from '@/lib/model/anchors';
import {
  type Candidate,
  hasLeftSection,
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
import { hasLeftLabel, isRelabelled } from './labels';
import { isPositional } from './matches';
import { couldBe, isAnother } from './objections';
import { sameOrder } from './similarity';
import { countOf, type Survey } from './survey';
import { leadingText } from './texts';
import { isFigure, isWords } from './value-kind';

/** Whether the element is built as it was and has something of its own, so that no change of values speaks against it. */
export function isVouchedFor(anchor: FieldAnchor, hit: Candidate, survey: Survey): boolean {
  const [known, now] = [anchor.print, hit.print];
  if (known.tag !== now.tag || !sameOrder(known.path, now.path) || known.struck !== now.struck) return false;
  if (hasLeftLabel(known, now, survey) || hasLeftSection(known, now, survey)) return false;
  return (
    hasOwnName(anchor, now, survey) ||
    (isTwin(known, now) && (hasOwnCaption(known, hit, survey) || isLatestFigure(anchor, now, survey)))
  );
}

/** Whether nothing differs but what is inside the element. */
export function keepsPlace(known: Print, now: Print): boolean {
  const parts = ['names', 'path', 'trail', 'before', 'after'] as const;
  return (
    known.tag === now.tag &&
    known.struck === now.struck &&
    parts.every((part) => sameOrder<string | number>(known[part], now[part]))
  );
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

function hasOwnName({ print: known, lookAlikes }: FieldAnchor, now: Print, survey: Survey): boolean {
  const isOwn = (name: string): boolean =>
    !name.startsWith('@') && !lookAlikes.some((other) => other.names.includes(name));
  return known.above[0] === now.above[0] && soleNames(known, now, survey).some(isOwn);
}

/** A tile says what its figure is underneath it. */
function hasOwnCaption({ after: [caption = ''] }: Print, { element }: Candidate, survey: Survey): boolean {
  const next = element.nextElementSibling;
  if (!next || element.parentElement?.childElementCount !== 2) return false;
  return leadingText(next) === caption && isWords(caption) && countOf(survey, caption) === 1;
}

/** The latest figure pushes the last one along a row of figures, and the oldest drops off. */
function isLatestFigure({ print: known, lookAlikes }: FieldAnchor, now: Print, survey: Survey): boolean {
  const hasDroppedOff = (text: string): boolean =>
    isFigure(text) && known.after.includes(text) && countOf(survey, text) === 0;
  const hasPushed = sameOrder(known.trail, now.trail) && known.label === now.label && now.after[0] === known.texts[0];
  return hasPushed && lookAlikes.some((other) => isTwin(known, other) && other.texts.every(hasDroppedOff));
}
