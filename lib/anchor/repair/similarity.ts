import { memo } from '@/lib/normalise/memo';

/** Lower-case words. Scripts that are written without spaces give a word for each character. */
export const words = memo(
  (text: string): string[] => text.toLowerCase().match(/\p{Ideo}|[\p{L}\p{M}\p{N}]+|\p{Sc}/gu) ?? [],
);

/** The text without its counts, times and tokens, which change while the rest stays. */
export function masked(text: string): string {
  return /\d/.test(text) ? text.replace(/[\w.,:-]+/g, (word) => (/\d/.test(word) ? '0' : word)) : text;
}

/** A label is the same with and without its colon. */
export function withoutClosing(text: string): string {
  return text.replace(/[^\p{L}\p{N}\p{S}]+$/u, '');
}

/** Dice's coefficient: 1 for equal sets, 0 for sets that share nothing. */
export function overlap<Member>(first: readonly Member[], second: readonly Member[]): number {
  const [a, b] = [new Set(first), new Set(second)];
  return a.size + b.size === 0 ? 1 : (2 * [...a].filter((member) => b.has(member)).length) / (a.size + b.size);
}

export function textLikeness(first: string, second: string): number {
  if (first === second) return 1;
  return first && second ? overlap(words(first), words(second)) : 0;
}

export function share<Member>(members: readonly Member[], test: (member: Member) => unknown): number {
  return members.length === 0 ? 0 : members.filter(test).length / members.length;
}

export function ratio(first: number, second: number): number {
  return first === second ? 1 : Math.min(first, second) / Math.max(first, second);
}

export function sameOrder<Member>(first: readonly Member[], second: readonly Member[]): boolean {
  return first.length === second.length && first.every((member, index) => member === second[index]);
}

/** The members of the first list that all the others have too. */
export function common([first = [], ...others]: string[][]): string[] {
  return first.filter((member) => others.every((other) => other.includes(member)));
}

/** Up to `count` members, evenly spaced from the first to the last. */
export function spread<Member>(members: ArrayLike<Member>, count: number): Member[] {
  if (members.length <= count) return Array.from(members);
  const step = (members.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, index) => members[Math.round(index * step)] as Member);
}

/** Signs are pairs of a weight and an agreement from 0 to 1. */
export type Sign = [weight: number, agreement: number];

export function weighted(signs: Sign[]): number {
  const total = signs.reduce((sum, [weight]) => sum + weight, 0);
  return total === 0 ? 0 : signs.reduce((sum, [weight, agreement]) => sum + weight * agreement, 0) / total;
}

export function ranked<Member>(members: Member[], score: (member: Member) => number): [Member, number][] {
  return members.map((member): [Member, number] => [member, score(member)]).sort((a, b) => b[1] - a[1]);
}
