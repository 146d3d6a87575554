import { type Piece, wordDiff } from '@/components/diff/word-diff';
import { ignorePatternFor } from '@/lib/normalise/ignore-pattern';

const MOST_PARTS = 12;

export interface Ignorable {
  pattern: string;
  /** The part's line before and after. */
  from: string;
  to: string;
}

const sideOf = (piece: Piece, side: 'from' | 'to'): string => (typeof piece === 'string' ? piece : piece[side]);

/** A pattern for each changed passage alone, so that a view count can be ignored and the price beside it kept. */
export function ignorableParts(from: string, to: string): Ignorable[] {
  const pieces = wordDiff(from, to);
  const newText = (part: Piece[]): string => part.map((piece) => sideOf(piece, 'to')).join('');
  const changed = [...pieces.keys()].filter((index) => typeof pieces[index] === 'object').slice(0, MOST_PARTS);
  const parts = changed.flatMap((index) => {
    // Patterns are matched line by line.
    const before = newText(pieces.slice(0, index)).split('\n').at(-1);
    const after = newText(pieces.slice(index + 1)).split('\n')[0];
    const piece = pieces[index] as Piece;
    const sides = { from: before + sideOf(piece, 'from') + after, to: before + sideOf(piece, 'to') + after };
    const pattern = ignorePatternFor(sides.from, sides.to);
    return pattern ? { pattern, ...sides } : [];
  });
  return [...new Map(parts.map((part) => [part.pattern, part])).values()];
}
