import type { FieldAnchor, Print } from '@/lib/model/anchors';
import { wordsOf } from '../names';
import { hasGapElsewhere } from './gap';
import { hasSameText, labelAgreement, likeness } from './likeness';
import { isPositional } from './matches';
import { ancestorsWithin } from './print';
import { common, masked, sameOrder, textLikeness, withoutClosing } from './similarity';
import { countOf, hasText, placesOf, type Survey } from './survey';
import { isFigure, isWords, kindLikeness, SAME_KIND } from './value-kind';

export interface Candidate {
  element: Element;
  print: Print;
  score: number;
}

/** A selector that still finds something is believed unless the page speaks against it. */
export function keepsTrust(anchor: FieldAnchor, now: Print, score: number, survey: Survey): boolean {
  const { print: known } = anchor;
  const shared = common([known.names, now.names]);
  const hasOwnId = shared.some((name) => name.startsWith('#') && survey.named.get(name)?.length === 1);
  if (hasOwnId && known.struck === now.struck) return true;
  if (isAnother(anchor, now, score, survey)) return false;
  if (!isPositional(anchor.selector)) {
    if (score >= 0.55 || hasSameText(known, now)) return true;
    return !placeRemains(known, survey)
      ? isOfKind(known, now) || score >= 0.35
      : score >= 0.4 && !isAway(known, now, survey);
  }
  if (known.labelled && known.label === now.label && !isNeighbour(anchor, now, survey)) return true;
  if (isAway(known, now, survey) && !hasSameText(known, now)) return false;
  if (isRelabelled(known, now) || !couldBe(anchor, now, survey))
    return score >= 0.6 && (shared.length > 0 || known.names.length === 0) && !isNeighbour(anchor, now, survey);
  return score >= 0.5;
}

/** Whether the surroundings that the element had are still on the page. */
export function placeRemains({ above, before, after }: Print, survey: Survey): boolean {
  const neighbours = [...before, ...after].filter((text) => /\p{L}/u.test(text));
  const remaining = neighbours.filter((text) => hasText(survey, text)).length;
  const holders = above.slice(0, 4);
  const standing = holders.filter((name) => survey.named.has(name)).length;
  return remaining * 2 >= neighbours.length && (holders.length === 0 ? remaining > 0 : standing * 2 >= holders.length);
}

/** What is asked of an element before it may replace the one that was lost. */
export function couldBe(anchor: FieldAnchor, now: Print, survey: Survey): boolean {
  const { print: known, foreign } = anchor;
  if (hasSameText(known, now)) return true;
  if (isNeighbour(anchor, now, survey)) return false;
  const sharesName = common([known.names, now.names]).length > 0;
  return (sharesName || !now.names.some((name) => foreign.names.includes(name))) && isOfKind(known, now);
}

/** Whether the element is known to be something else: a look-alike, a struck-out price, or under another label. */
export function isAnother(
  { print: known, lookAlikes }: FieldAnchor,
  now: Print,
  score: number,
  survey: Survey,
): boolean {
  if (known.struck !== now.struck && known.texts.some(isFigure)) return true;
  if (hasLeftLabel(known, now, survey)) return true;
  return lookAlikes.some((other) => {
    // A neighbour that still says what it said is not this element, even if the two have changed places.
    const isElsewhere = !hasSameText(other, now) && other.texts.some((text) => countOf(survey, text) === 1);
    const isNamedApart = common([known.names, now.names]).some((name) => !other.names.includes(name));
    if (isElsewhere && (hasSameText(known, now) || !isOfKind(other, now) || isNamedApart || other.tag !== now.tag))
      return false;
    return likeness(other, now, survey) > score - (hasSameText(other, now) && !hasSameText(known, now) ? 0.1 : 0);
  });
}

/** Whether something says that this is the element, beyond its being the likeliest. */
export function isIdentified(anchor: FieldAnchor, { element, print: now, score }: Candidate, survey: Survey): boolean {
  const { print: known, lookAlikes } = anchor;
  const isOwn = (name: string): boolean =>
    survey.named.get(name)?.length === 1 && !lookAlikes.some((other) => other.names.includes(name));
  const shared = common([known.names, now.names]);
  if (shared.some((name) => isOwn(name) && (known.tag === now.tag || !name.startsWith('@')))) return true;
  const isTelling =
    hasSameText(known, now) &&
    countOf(survey, now.texts[0] ?? '') <= 1 &&
    !lookAlikes.some((other) => hasSameText(other, now));
  const hasLabel = known.labelled && labelAgreement(known, now) >= 0.6;
  if (hasGapElsewhere(known, now, element, survey)) {
    const keepsNames = known.names.every((name) => now.names.includes(name) || !survey.named.has(name));
    return (
      known.tag === now.tag && keepsNames && (isTelling || (hasLabel && placesOf(survey, known.label).length === 1))
    );
  }
  if (isTelling || hasLabel) return true;
  if (isAway(known, now, survey)) return false;
  if (hasSameText(known, now)) return score >= 0.6;
  // Any words pass for other words, so new words need the old kind of element, and a link the old address.
  const isReworded = known.texts.every(isWords) && !sharesStem(known, now);
  const isRebuiltInPlace =
    keptNeighbours(known, now) === 2 && !placeRemains({ ...known, before: [], after: [] }, survey);
  if (isReworded && (leadsElsewhere(known, now) || (known.tag !== now.tag && !isRebuiltInPlace))) return false;
  return (
    score >= 0.66 || keptNeighbours(known, now) > 0 || (known.tag === now.tag && sameOrder(known.trail, now.trail))
  );
}

/** Of two elements side by side, whether the first has the known value, name or kind of value and the second has not. */
export function outranks({ print: known }: FieldAnchor, first: Candidate, second: Candidate): boolean {
  const isBeside = ancestorsWithin(second.element)
    .slice(0, 2)
    .some((ancestor) => ancestor.contains(first.element));
  if (!isBeside || first.score < second.score - (hasSameText(known, first.print) ? 0.15 : 0.08)) return false;
  const marks = (print: Print): boolean[] => [
    hasSameText(known, print),
    common([known.names, print.names]).length > 0,
    kindLikeness(known.texts, print.texts[0] ?? '') >= 0.75,
  ];
  const [ahead, behind] = [marks(first.print), marks(second.print)];
  return ahead.some((mark, at) => mark && !behind[at]) && behind.every((mark, at) => !mark || ahead[at]);
}

/** A watch on the first entry of a list is on whichever entry is first, not on the one that has moved down. */
export function isNewestEntry({ print: known, leads, lookAlikes, selector }: FieldAnchor, now: Print): boolean {
  if (!leads || known.tag !== now.tag || !sameOrder(known.path, now.path) || isRelabelled(known, now)) return false;
  if (known.above[0] !== now.above[0] && known.heading !== now.heading) return false;
  if (known.names.length > 0 && !sharesStem(known, now) && !leadsElsewhere(known, now)) return false;
  if (leads === 'rolling') return true;
  if (known.label && known.label !== now.label && known.texts.some(isFigure)) return false;
  const isNew = !lookAlikes.some((other) => hasSameText(other, now) || (now.label && other.label === now.label));
  return isOfKind(known, now) && known.struck === now.struck && (isNew || (/:first-/.test(selector) && !known.label));
}

/** The old neighbours are still on the page, and this element is not among them. */
function isAway(known: Print, now: Print, survey: Survey): boolean {
  const landmarks = [...known.before, ...known.after].filter(
    (text) => /\p{L}/u.test(text) && countOf(survey, text) === 1,
  );
  return landmarks.length >= 2 && common([landmarks, [...now.before, ...now.after]]).length === 0;
}

function keptNeighbours(known: Print, now: Print): number {
  const nearest = (print: Print): string[] => [print.before[0], print.after[0]].map((text) => masked(text ?? ''));
  return common([nearest(known), nearest(now)]).filter(Boolean).length;
}

/** It says, or begins with, what something near the element said. */
function isNeighbour({ print: known, foreign }: FieldAnchor, { texts: [text = ''] }: Print, survey: Survey): boolean {
  const opens = (whole: string, start: string): boolean => whole.startsWith(`${start} `);
  return [...known.before, ...known.after, ...foreign.texts].some(
    (other) =>
      (text === other && !(isFigure(text) && countOf(survey, text) > 1)) ||
      (opens(text, other) && !known.texts.some((own) => opens(own, other))),
  );
}

/** The label is still on the page, and this element is not the one beside it. */
function hasLeftLabel(known: Print, now: Print, survey: Survey): boolean {
  if (!known.labelled || !hasText(survey, known.label) || known.label === now.label) return false;
  const isBeside = [...now.before, ...now.after].some((text) => withoutClosing(text) === withoutClosing(known.label));
  return isRelabelled(known, now)
    ? !(hasSameText(known, now) && isBeside && countOf(survey, now.texts[0] ?? '') === 1)
    : !isBeside && !hasSameText(known, now);
}

function isRelabelled(known: Print, now: Print): boolean {
  return known.labelled && now.labelled && labelAgreement(known, now) < 0.36;
}

function isOfKind(known: Print, now: Print): boolean {
  return kindLikeness(known.texts, now.texts[0] ?? '') >= SAME_KIND;
}

function sharesStem(known: Print, now: Print): boolean {
  const stems = ({ names }: Print): string[] =>
    names
      .filter((name) => !name.startsWith('@'))
      .flatMap(wordsOf)
      .filter((stem) => stem.length > 2);
  return !leadsElsewhere(known, now) && common([stems(known), stems(now)]).length > 0;
}

function leadsElsewhere(known: Print, now: Print): boolean {
  const address = ({ names }: Print): string | undefined => names.find((name) => name.startsWith('@href='))?.slice(6);
  const [was, is] = [address(known), address(now)];
  return was !== undefined && is !== undefined && textLikeness(was, is) < 0.5;
}
