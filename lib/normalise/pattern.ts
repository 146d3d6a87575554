import { RE2JS } from 're2js';
import { t } from '@/lib/i18n/values';
import { CheckFailure, messageOf } from '@/lib/model/failure';
import { memo } from './memo';

export interface Pattern {
  test(text: string): boolean;
  /** For each of the first `most` matches, the first group that took part, or else the whole match. */
  pick(text: string, most: number): string[];
  /** The text without any of the matches. */
  drop(text: string): string;
}

const NEEDS_BACKTRACKING = /\(\?<?[=!]|\\[1-9]|\\k</;

function compile(source: string): RE2JS {
  try {
    return RE2JS.compile(RE2JS.translateRegExp(source), RE2JS.MULTILINE);
  } catch (error) {
    const problem = NEEDS_BACKTRACKING.test(source) ? 'unsupportedPattern' : 'invalidPattern';
    const reason = messageOf(error).replace('error parsing regexp: ', '');
    throw new CheckFailure('pattern', t(problem, { pattern: source, reason }));
  }
}

/** A user's regular expression, which runs in linear time. Throws a `CheckFailure` that says what is wrong with it. */
export const compilePattern = memo((source: string): Pattern => {
  const expression = compile(source);
  return {
    test: (text) => expression.matcher(text).find(),
    pick(text, most) {
      const match = expression.matcher(text);
      const picked: string[] = [];
      while (picked.length < most && match.find()) {
        const groups = Array.from({ length: match.groupCount() }, (_, index) => match.group(index + 1));
        picked.push(groups.find((group) => group !== null) ?? match.group(0) ?? '');
      }
      return picked;
    },
    drop: (text) => expression.matcher(text).replaceAll(''),
  };
});
