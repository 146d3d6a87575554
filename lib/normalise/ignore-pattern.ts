import { escapePattern } from './phrases';
import { cleanText } from './text';

const ANY_NUMBER = String.raw`\d+(?:[.,:'’/-]\d+| \d{3}\b)*(?:[kKM]\b)?`;
const ANY_WORD = String.raw`[\p{L}\p{M}\d]+`;
const TOKEN = new RegExp(`${ANY_NUMBER}(?![a-zA-Z\\d])|\\p{sc=Han}|${ANY_WORD}|.`, 'gu');
const NUMBER = new RegExp(`^${ANY_NUMBER}$`);
/** Fewer words around a phrase could match elsewhere in a long text, and hide a real change. */
const CONTEXT_WORDS = 3;

const isNumber = (token: string): boolean => NUMBER.test(token);
const isWord = (token: string): boolean => /^[\p{L}\d]/u.test(token);

/** Numbers in the text around a change are likely to move as well. */
function literal(tokens: string[]): string {
  return tokens.map((token) => (isNumber(token) ? ANY_NUMBER : escapePattern(token).replace(' ', '\\s'))).join('');
}

function firstWords(tokens: string[], count: number): string[] {
  let seen = 0;
  const last = tokens.findIndex((token) => isWord(token) && ++seen === count);
  return last < 0 ? tokens : tokens.slice(0, last + 1);
}

function lastWords(tokens: string[], count: number): string[] {
  return firstWords(tokens.toReversed(), count).reverse();
}

function sharedLength(a: string[], b: string[]): number {
  const differing = a.findIndex((token, index) => token !== b[index]);
  return differing < 0 ? a.length : differing;
}

/** A number is known by what it counts, or else by its label. */
function numberPattern(tokens: string[], index: number): string {
  const [label, noun] = [lastWords(tokens.slice(0, index), 1), firstWords(tokens.slice(index + 1), 1)];
  const word = noun.at(-1) ?? '';
  const isCounted = /^ ?\p{L}/u.test(noun.join('')) && !label.includes(':');
  if (isCounted && /^[a-z]{3,}$/i.test(word)) return `${ANY_NUMBER}\\s${word.replace(/s$/, '')}s?\\b`;
  if (isCounted) return ANY_NUMBER + literal(noun);
  return label.some(isWord) ? literal(label) + ANY_NUMBER : `\\A${literal(label)}${ANY_NUMBER}`;
}

/** When only numbers moved, each has its own pattern. A price among them is what the user is there for. */
function numbersPattern(a: string[], b: string[]): string | undefined {
  const singular = (token = ''): string => token.replace(/s$/, '');
  const moved = [...a.keys()].filter((index) => singular(a[index]) !== singular(b[index]));
  if (a.length !== b.length || !moved.every((index) => isNumber(a[index] ?? '') && isNumber(b[index] ?? ''))) return;
  const isPrice = (index: number): boolean => /\p{Sc}/u.test(a.slice(Math.max(0, index - 2), index + 3).join(''));
  const counts = moved.filter((index) => !isPrice(index));
  return [...new Set((counts.length ? counts : moved).map((index) => numberPattern(a, index)))].join('|');
}

function phrasePattern(a: string[], b: string[]): string {
  const start = sharedLength(a, b);
  const end = sharedLength(a.slice(start).reverse(), b.slice(start).reverse());
  const [before, after] = [a.slice(0, start), a.slice(a.length - end)];
  const [left, right] = [lastWords(before, CONTEXT_WORDS), firstWords(after, CONTEXT_WORDS)];
  const isOneWord = [a, b].every((tokens) => tokens.length === start + end + 1 && isWord(tokens[start] ?? ''));
  return [
    left.length === before.length ? '\\A' : '',
    literal(left),
    isOneWord ? ANY_WORD : '(?s:.*?)',
    literal(right),
    right.length === after.length ? '\\z' : '',
  ].join('');
}

/**
 * A pattern for a field's `ignore` list that covers the part in which two texts differ, whatever it says next time:
 * `1098 reviews` and `1099 reviews` give one for any number of reviews. Null when the texts are the same.
 */
export function ignorePatternFor(from: string, to: string): string | null {
  const [a = [], b = []] = [from, to].map((text): string[] => cleanText(text).match(TOKEN) ?? []);
  if (a.join('') === b.join('')) return null;
  return numbersPattern(a, b) || phrasePattern(a, b);
}
