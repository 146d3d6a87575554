import type { Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';

/** By the digest of a row's markup: how the row stood in its page, and what was read from it. */
export type KnownRows = Map<string, [standing: string, row: Row]>;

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
