import { MatchPattern } from 'wxt/utils/match-patterns';

/** Tests addresses against granted match patterns, for the engine, which cannot ask the browser. */
export function siteMatcher(patterns: string[]): (url: string) => boolean {
  if (patterns.includes('<all_urls>')) return () => true;
  const web = patterns
    .filter((pattern) => /^(?:https?|\*):/.test(pattern))
    .map((pattern) => pattern.replace(/:(?:\d+|\*)\//, '/'));
  const exact = new Set(web);
  const wide = web.filter((pattern) => /^\*|\/\/\*/.test(pattern)).map((pattern) => new MatchPattern(pattern));
  return (url) => {
    const { protocol, hostname } = new URL(url);
    return exact.has(`${protocol}//${hostname}/*`) || wide.some((pattern) => pattern.includes(url));
  };
}
