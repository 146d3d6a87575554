/** Text as a pattern that matches only itself, in JavaScript's syntax and in RE2's. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** A group that matches any of the phrases, preferring the longest. */
export function anyOf(phrases: Iterable<string>): string {
  const longestFirst = [...new Set(phrases)].sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.map(escapePattern).join('|') || '(?!)'})`;
}
