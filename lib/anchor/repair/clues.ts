import type { FieldAnchor, Print } from '@/lib/model/anchors';
import { wordsOf } from '../names';
import { common, masked, textLikeness } from './similarity';
import { countOf, hasText, type Survey } from './survey';
import { isFigure, kindLikeness, SAME_KIND } from './value-kind';

/** An element of the page as it is now, and its likeness to the anchored one. */
export interface Candidate {
  element: Element;
  print: Print;
  score: number;
}

export function hasSameText(known: Print, now: Print): boolean {
  return now.texts.some((text) => text !== '' && known.texts.includes(text));
}

/** It has the known value, and nothing else on the page has. */
export function hasSoleText(known: Print, now: Print, survey: Survey): boolean {
  return hasSameText(known, now) && countOf(survey, now.texts[0] ?? '') <= 1;
}

export function isOfKind(known: Print, now: Print): boolean {
  return kindLikeness(known.texts, now.texts[0] ?? '') >= SAME_KIND;
}

export function sharedNames(known: Print, now: Print): string[] {
  return common([known.names, now.names]);
}

/** The known names that this element alone bears. */
export function soleNames(known: Print, now: Print, { named }: Survey): string[] {
  return sharedNames(known, now).filter((name) => named.get(name)?.length === 1);
}

/** Their classes or ids have a word in common, as `price-a1` and `price-b2` have, that the `foreign` names lack. */
export function sharesStem(known: Print, now: Print, foreign: string[] = []): boolean {
  const stems = (names: string[]): string[] => names.filter((name) => !name.startsWith('@')).flatMap(wordsOf);
  const usual = stems(foreign);
  const shared = common([stems(known.names), stems(now.names)]);
  return !leadsElsewhere(known, now) && shared.some((stem) => stem.length > 2 && !usual.includes(stem));
}

/** The known element had a name, and this has none. */
export function isBare(known: Print, now: Print): boolean {
  return known.names.length > 0 && now.names.length === 0;
}

export function leadsElsewhere(known: Print, now: Print): boolean {
  const address = ({ names }: Print): string | undefined => names.find((name) => name.startsWith('@href='))?.slice(6);
  const [was, is] = [address(known), address(now)];
  return was !== undefined && is !== undefined && textLikeness(was, is) < 0.5;
}

/** Built in the same way, as the same part of two rows or cards is. */
export function isTwin(first: Print, second: Print): boolean {
  const firstClass = ({ names }: Print): string | undefined => names.find((name) => name.startsWith('.'));
  return first.tag === second.tag && first.path[0] === second.path[0] && firstClass(first) === firstClass(second);
}

/** How many of its two nearest neighbours the known element had too. */
export function keptNeighbours(known: Print, now: Print): number {
  const nearest = (print: Print): string[] => [print.before[0], print.after[0]].map((text) => masked(text ?? ''));
  return common([nearest(known), nearest(now)]).filter(Boolean).length;
}

/** It says, or begins with, what something near the known element said. */
export function isNeighbour({ print: known, foreignTexts = [] }: FieldAnchor, now: Print): boolean {
  const [text = ''] = now.texts;
  const opens = (whole: string, start: string): boolean => whole.startsWith(`${start} `);
  // A figure may come to equal the one beside it.
  const isRepeated = isFigure(text) && [...now.before, ...now.after].includes(text);
  return [...known.before, ...known.after, ...foreignTexts].some((other) =>
    text === other ? !isRepeated : opens(text, other) && !known.texts.some((own) => opens(own, other)),
  );
}

/** It says what came next, and is followed by what came after that. */
export function hasMovedUp({ after: [next = '', second], texts }: Print, now: Print): boolean {
  return (
    now.texts[0] === next && now.after[0] === second && next !== second && !texts.includes(next) && !isFigure(next)
  );
}

/** Whether the surroundings that the element had are still on the page. */
export function placeRemains(known: Print, survey: Survey): boolean {
  const neighbours = [...known.before, ...known.after].filter((text) => /\p{L}/u.test(text));
  const remaining = neighbours.filter((text) => hasText(survey, text)).length;
  return (
    remaining * 2 >= neighbours.length && (known.above.length === 0 ? remaining > 0 : holdersRemain(known, survey))
  );
}

export function holdersRemain({ above }: Print, { named }: Survey): boolean {
  const holders = above.slice(0, 4);
  return holders.length > 0 && holders.filter((name) => named.has(name)).length * 2 >= holders.length;
}

/** The old neighbours are still on the page, and this element is not among them. */
export function isAway(known: Print, now: Print, survey: Survey): boolean {
  const isLandmark = (text: string): boolean => /\p{L}/u.test(text) && countOf(survey, text) === 1;
  const landmarks = [...known.before, ...known.after].filter(isLandmark);
  return landmarks.length >= 2 && common([landmarks, [...now.before, ...now.after]]).length === 0;
}

/** A new value under another heading, while the old heading and surroundings remain, is something else's. */
export function hasLeftSection(known: Print, now: Print, survey: Survey): boolean {
  const isElsewhere = now.heading !== '' && known.heading !== now.heading && known.above[0] !== now.above[0];
  if (!isElsewhere || hasSameText(known, now) || keptNeighbours(known, now) > 0) return false;
  return hasText(survey, known.heading) && placeRemains(known, survey);
}
