import { RE2JS } from 're2js';
import { t } from '@/lib/i18n/conversion';
import { isPattern } from '../syntax';
import type { Note } from './entries';

/** A Python or JavaScript pattern in our dialect, or nothing when it needs backtracking. */
export function convertPattern(pattern: string, flags: string, note: Note): string | undefined {
  const kept = flags.replace(/[^ims]/g, '');
  const body = pattern.replace(/\\./gs, (sequence) => sequence.replace('\\Z', '\\z'));
  const converted = kept ? `(?${kept}:${body})` : body;
  if (body && isPattern(converted)) return converted;
  note(t('pattern', { pattern }));
  return undefined;
}

/** For text that is a pattern when written between slashes, and otherwise plain words in any case. */
export function convertTextOrPattern(text: string, note: Note): string | undefined {
  const [, pattern, flags] = /^\/(.+)\/([a-z]*)$/is.exec(text) ?? [];
  return convertPattern(pattern ?? RE2JS.quote(text), flags || 'i', note);
}

/** Matches each whole line in which `pattern` is found. */
export function linesWith(pattern: string): string {
  return `^(.*(?:${pattern}).*)$`;
}
