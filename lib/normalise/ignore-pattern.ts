import { escapePattern } from './phrases';
import { cleanText } from './text';

/** A number with its separators and scale, a word, or any other character. */
const TOKEN = /\d+(?:[.,:'’/-]\d+| \d{3}\b)*(?:[kKM]\b)?(?![\p{L}\d])|[\p{L}\p{M}\d]+|\s|./gu;
const ANY_NUMBER = String.raw`\d+(?:[.,:'’/-]\d+| \d{3}\b)*[kKM]?`;
const ANY_WORD = String.raw`[\pL\pM\d]+`;

const isNumber = (token: string): boolean => /^\d[^\p{L}]*[kKM]?$/u.test(token);
const isWord = (token: string): boolean => /^[\p{L}\d]/u.test(token);

/** Numbers in the text around a change are likely to move as well. */
function literal(tokens: string[]): string {
  return tokens.map((token) => (isNumber(token) ? ANY_NUMBER : escapePattern(token))).join('');
}

/** A counted word may be singular one day and plural the next. */
function counted(word: string): string {
  return /^[a-z]{3,}$/i.test(word) ? `${word.replace(/s$/, '')}s?\\b` : escapePattern(word);
}

/** The text from the start of `tokens` up to and including its first word, and whether that reached the end. */
function upToWord(tokens: string[]): string[] {
  const word = tokens.findIndex(isWord);
  return word < 0 ? tokens : tokens.slice(0, word + 1);
}

function sharedLength(a: string[], b: string[]): number {
  const differing = a.findIndex((token, index) => token !== b[index]);
  return differing < 0 ? a.length : differing;
}

function numberPattern(before: string[], after: string[]): string {
  const [label, noun] = [upToWord(before.toReversed()).reverse(), upToWord(after)];
  const word = noun.at(-1);
  const isCounted = noun.length === 2 && noun[0] === ' ' && word !== undefined && /^\p{L}/u.test(word);
  if (isCounted && !label.includes(':')) return `${ANY_NUMBER} ${counted(word)}`;
  if (label.some(isWord)) return literal(label) + ANY_NUMBER;
  return `^${literal(label)}${ANY_NUMBER}${literal(noun)}`;
}

function phrasePattern(before: string[], changed: string[][], after: string[]): string {
  const [left, right] = [upToWord(before.toReversed()).reverse(), upToWord(after)];
  const middle = changed.every((tokens) => tokens.length === 1 && tokens.every(isWord)) ? ANY_WORD : '.*?';
  return `${left.some(isWord) ? '' : '^'}${literal(left)}${middle}${literal(right)}${right.some(isWord) ? '' : '$'}`;
}

/**
 * A pattern for a field's `ignore` list that covers the part in which two texts differ, whatever it says next time:
 * `1098 reviews` and `1099 reviews` give one for any number of reviews. Null when the texts are the same.
 */
export function ignorePatternFor(from: string, to: string): string | null {
  const [a = [], b = []] = [from, to].map((text) => cleanText(text).match(TOKEN) ?? []);
  const start = sharedLength(a, b);
  if (start === a.length && start === b.length) return null;
  const end = sharedLength(a.slice(start).reverse(), b.slice(start).reverse());
  const changed = [a, b].map((tokens) => tokens.slice(start, tokens.length - end));
  const [before, after] = [a.slice(0, start), a.slice(a.length - end)];
  const isOneNumber = changed.every((tokens) => tokens.length === 1 && tokens.every(isNumber));
  return isOneNumber ? numberPattern(before, after) : phrasePattern(before, changed, after);
}
