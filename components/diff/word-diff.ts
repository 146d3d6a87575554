import DiffMatchPatch from 'diff-match-patch';
import { sharedStart } from '@/lib/format/text';

/** Text that both sides share, or the two sides of one changed passage. */
export type Piece = string | { from: string; to: string };

/** A number with its separators, one character of a script without spaces, a word, or any other character. */
const TOKEN = /\d+(?:[.,:]\d+)+|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\d]+|./gsu;
/** Each distinct word is diffed as one UTF-16 unit. */
const MOST_WORDS = 0xffff;
/** In prose, a few small words that happen to stay put only break up a rewritten sentence. */
const PROSE_LENGTH = 200;

export function wordDiff(from: string, to: string): Piece[] {
  const codes = new Map<string, string>();
  const encode = (text: string): string =>
    text.replace(TOKEN, (word) => {
      if (!codes.has(word)) codes.set(word, String.fromCharCode(codes.size));
      return codes.get(word) as string;
    });
  const [a, b] = [encode(from), encode(to)];
  if (codes.size > MOST_WORDS) return [{ from, to }];

  const differ = new DiffMatchPatch();
  differ.Diff_Timeout = 0.25;
  const diffs = differ.diff_main(a, b, false);
  if (Math.max(from.length, to.length) > PROSE_LENGTH) differ.diff_cleanupSemantic(diffs);
  const words = [...codes.keys()];
  return toPieces(diffs.map(([kind, text]) => [kind, text.replace(/./gs, (code) => words[code.charCodeAt(0)] ?? '')]));
}

function toPieces(diffs: [number, string][]): Piece[] {
  const pieces: Piece[] = [];
  for (const [index, [kind, text]] of diffs.entries()) {
    const joinsTwoChanges = text === ' ' && index > 0 && index < diffs.length - 1;
    if (kind === DiffMatchPatch.DIFF_EQUAL && !joinsTwoChanges) {
      pieces.push(text);
      continue;
    }
    if (typeof pieces.at(-1) !== 'object') pieces.push({ from: '', to: '' });
    const passage = pieces.at(-1) as Exclude<Piece, string>;
    if (kind !== DiffMatchPatch.DIFF_INSERT) passage.from += text;
    if (kind !== DiffMatchPatch.DIFF_DELETE) passage.to += text;
  }
  return pieces;
}

/** The changed passages, each with about `context` characters of its paragraph. Those close together share an excerpt. */
export function excerpts(pieces: Piece[], context: number): Piece[][] {
  const found: Piece[][] = [[]];
  for (const [index, piece] of pieces.entries()) {
    const [isFirst, isLast] = [index === 0, index === pieces.length - 1];
    const room = (isFirst || isLast ? 1.5 : 2.5) * context;
    if (typeof piece === 'object' || (piece.length <= room && !piece.includes('\n'))) {
      found.at(-1)?.push(piece);
      continue;
    }
    const lines = piece.split('\n');
    if (!isFirst) found.at(-1)?.push(opening(lines[0] ?? '', context));
    if (!isFirst && !isLast) found.push([]);
    if (!isLast) found.at(-1)?.push(ending(lines.at(-1) ?? '', context));
  }
  return found;
}

function opening(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\s+\S{0,20}$|[\ud800-\udbff]$/, '')} …`;
}

function ending(text: string, length: number): string {
  return text.length <= length ? text : `… ${text.slice(-length).replace(/^\S{0,20}\s+|^[\udc00-\udfff]/, '')}`;
}

/** Both texts cut to about `length` around their first difference. */
export function aroundDifference(from: string, to: string, length: number): [string, string] {
  const same = sharedStart(from, to);
  const cut = (text: string): string =>
    text.length <= length
      ? text
      : ending(text.slice(0, same), length / 3) + opening(text.slice(same), (2 * length) / 3);
  return [cut(from), cut(to)];
}
