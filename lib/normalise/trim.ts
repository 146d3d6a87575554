import type { Field } from '@/lib/model/field';
import { SUPPLIED } from '@/lib/model/supplied-fields';
import type { Pattern } from './pattern';
import { cleanLines, cleanText } from './text';

function without(text: string, patterns: Pattern[]): string {
  return patterns.reduce((rest, pattern) => pattern.drop(rest), text);
}

/** The function that gives the part of a cell's text that counts: not what is ignored, and only what is picked. */
export async function trimmerFor(field: Field): Promise<(text: string) => string> {
  const { type, selector, name, all, pattern, ignore = [] } = field;
  const keepsLines = type === 'text' && (all || (selector === SUPPLIED && name === 'text'));
  const clean = keepsLines ? cleanLines : cleanText;
  if (!pattern && ignore.length === 0) return clean;
  const { compilePattern } = await import('./pattern');
  const picker = pattern ? compilePattern(pattern) : undefined;
  const ignored = ignore.map(compilePattern);
  const pick = (text: string): string => picker?.pick(text, all ? Number.POSITIVE_INFINITY : 1).join('\n') ?? text;

  // A pattern may be written for the page's lines, or for the value as it is shown: on one line, and already picked.
  return (written) => {
    const lines = cleanLines(written);
    const early = ignored.filter((candidate) => candidate.test(lines));
    const kept = early.length ? cleanLines(without(lines, early)) : lines;
    const picked = clean(pick(kept) || pick(cleanText(kept)));
    if (picked === lines) return picked;
    return clean(
      without(
        picked,
        ignored.filter((candidate) => !early.includes(candidate)),
      ),
    );
  };
}
