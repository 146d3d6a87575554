/** Text as a pattern that matches only itself, in JavaScript's syntax and in RE2's. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The phrases of a list that has `|` or a line break between them. */
export function phrasesOf(list: string): string[] {
  return list.trim().split(/\s*[|\n]\s*/);
}

/** A group that matches any of the phrases, preferring the longest. */
export function anyOf(phrases: Iterable<string>): string {
  const longestFirst = [...new Set(phrases)].sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.map(escapePattern).join('|') || '(?!)'})`;
}

/** Chinese, Japanese, Korean and Thai set words directly against others, so their letters never extend a word. */
const JOINING_LETTER = String.raw`[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Arab}\p{sc=Hebr}\p{sc=Deva}\p{sc=Beng}]`;
export const WORD_START = `(?<!${JOINING_LETTER})`;
export const WORD_END = `(?!${JOINING_LETTER})`;

/** Finds any of the phrases as whole words, in any case. */
export function wordsPattern(list: string): RegExp {
  return new RegExp(WORD_START + anyOf(phrasesOf(list)) + WORD_END, 'iu');
}
