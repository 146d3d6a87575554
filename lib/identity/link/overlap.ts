import { distance } from 'fastest-levenshtein';
import { type Measure, sameMeasure } from './measures';
import type { Profile } from './profile';
import { containsCode, isNumber } from './words';

function isSubsequence(short: string, long: string): boolean {
  let found = 0;
  for (const letter of long) if (letter === short[found]) found++;
  return found === short.length;
}

/** An abbreviation ("prem", "qckbks") or a slip of one letter. */
function resembles(a: string, b: string): boolean {
  if (a[0] !== b[0]) return false;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length < 3) return false;
  if (long.startsWith(short)) return true;
  if (!/.[aeiou]/.test(short) && isSubsequence(short, long)) return true;
  return short.length >= 6 && long.length - short.length <= 1 && distance(a, b) <= 1;
}

export function hasNumber(profile: Profile, digits: string): boolean {
  const { words, measures } = profile;
  if (words.includes(digits) || measures.some(({ amount }) => amount === Number(digits))) return true;
  // Years are also written with two digits.
  return /^20\d\d$/.test(digits)
    ? containsCode(profile.text, digits.slice(2))
    : words.includes(`20${digits.padStart(2, '0')}`);
}

/** A bare number may stand for the measure, unless the listing gives another amount of that kind. */
export function hasMeasure({ measures, words }: Profile, measure: Measure): boolean {
  const rivals = measures.filter(({ base }) => base === measure.base);
  return rivals.length > 0 ? rivals.some((each) => sameMeasure(measure, each)) : words.includes(String(measure.amount));
}

/** How surely a listing says a word, from 0 to 1. */
export function mention(profile: Profile, word: string): number {
  if (profile.words.includes(word) || profile.brand.includes(word) || profile.place.includes(word)) return 1;
  if (isNumber(word)) return hasNumber(profile, word) ? 1 : 0;
  if (word.length >= 3 && profile.text.includes(word)) return 1;
  if (profile.words.some((other) => resembles(word, other))) return 0.7;
  if (word.length > 1 && word.length < 5 && profile.initials.includes(word)) return 0.5;
  return word.length >= 4 && profile.description.includes(word) ? 0.5 : 0;
}

function isWithin(short: string[], long: string[]): boolean {
  if (short.every((word) => long.some((other) => word === other || resembles(word, other)))) return true;
  const [word = ''] = short;
  const initials = long.map((other) => other.charAt(0)).join('');
  return (
    short.length === 1 &&
    word.length > 1 &&
    (initials.startsWith(word) || (long.length > 1 && word.slice(0, -1) === initials))
  );
}

/** Whether two names, such as brands or towns, can be the same: "HP" and "Hewlett-Packard Ltd" can. */
export function namesAgree(a: string[], b: string[]): boolean {
  return isWithin(a, b) || isWithin(b, a) || a.join('') === b.join('');
}
