import type { Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';

/** By the digest of a row's markup: how the row stood in its page, and what was read from it. */
export type KnownRows = Map<string, [standing: string, row: Row]>;

/**
 * 64 bits and the length of a stretch of markup. SHA-256 of every row would cost as much as parsing it, and a site that
 * forged a collision could only hide a change of its own, which it can do more easily by not making it.
 */
export function sourceDigest(markup: string, start: number, end: number): string {
  let [low, high] = [0x2545f491, 0x68e31da4];
  for (let at = start; at < end; at++) {
    const code = markup.charCodeAt(at);
    low = Math.imul(low ^ code, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + code, 0x7feb352d);
    high ^= high >>> 13;
  }
  return `${low.toString(32)} ${high.toString(32)} ${end - start}`;
}

function heading({ item, fields }: Recipe): string {
  return `${JSON.stringify([item, fields])}\n`;
}

/** Stored as one string, which is far quicker to write and to compare than its objects. */
export function knownRowsText(rows: KnownRows, recipe: Recipe): string | undefined {
  return rows.size > 0 ? heading(recipe) + JSON.stringify([...rows]) : undefined;
}

/** Nothing is known of rows that were read with another recipe. */
export function readKnownRows(text: string | undefined, recipe: Recipe): KnownRows {
  const expected = heading(recipe);
  return new Map(text?.startsWith(expected) ? JSON.parse(text.slice(expected.length)) : []);
}
