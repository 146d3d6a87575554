import { distance } from 'fastest-levenshtein';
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

/** How surely a listing says a word, from 0 to 1. */
export function mention(profile: Profile, word: string): number {
  if (profile.words.includes(word) || profile.brand.includes(word) || profile.place.includes(word)) return 1;
  if (isNumber(word)) return hasNumber(profile, word) ? 1 : 0;
  if (word.length >= 3 && profile.text.includes(word)) return 1;
  if (profile.words.some((other) => resembles(word, other))) return 0.7;
  return word.length >= 4 && profile.description.includes(word) ? 0.5 : 0;
}

/** Whether two names, such as brands or towns, can be the same: "HP" and "Hewlett-Packard Ltd" can. */
export function namesAgree(a: string[], b: string[]): boolean {
  const abbreviates = (short: string[], long: string[]): boolean =>
    long.length > 1 &&
    short.some((word) => word.startsWith(long[0]?.charAt(0) + (long[1]?.charAt(0) ?? '')) && word.length <= 4);
  const leads = ([first = '']: string[], other: string[]): boolean =>
    other.some((word) => word === first || resembles(word, first));
  return leads(a, b) || leads(b, a) || a.join('') === b.join('') || abbreviates(a, b) || abbreviates(b, a);
}

export interface CodeMatch {
  code: string;
  /** `stem` is the same number with other letters after it, which may be a colour, a region or another model. */
  kind: 'exact' | 'extended' | 'stem';
}

function findCode(from: Profile, to: Profile): CodeMatch | undefined {
  let best: CodeMatch | undefined;
  for (const code of from.codes) {
    if (containsCode(to.text, code) || code === to.sku) {
      const isExtended = !to.codes.includes(code) && to.codes.some((other) => other.includes(code));
      if (!isExtended) return { code, kind: 'exact' };
      best = { code, kind: 'extended' };
    } else if (!best) {
      const stem = code.replace(/\D+$/, '');
      if (containsCode(to.description, code)) best = { code, kind: 'extended' };
      else if (stem.length >= 4 && stem !== code && containsCode(to.text, stem)) best = { code: stem, kind: 'stem' };
    }
  }
  return best;
}

export function sharedCode(a: Profile, b: Profile): CodeMatch | undefined {
  const found = [findCode(a, b), findCode(b, a)];
  return (
    found.find((match) => match?.kind === 'exact') ??
    found.find((match) => match?.kind === 'extended') ??
    found[0] ??
    found[1]
  );
}
