import { CheckFailure } from '@/lib/model/failure';
import type { Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';
import { embeddedJson } from './embedded-json';
import { follow } from './json-path';
import { parsePath } from './json-path-syntax';
import { readJsonRows, selectItems, textOf } from './json-rows';
import { type Json, parseJson } from './json-value';
import { refuseEmptyRows } from './rows';

interface Options {
  /** The path of the next page's address. */
  next?: string | undefined;
  /** The text is HTML, and this selects the element that holds the JSON. */
  embedded?: string | undefined;
}

type Listing = { rows: Row[]; next?: string | undefined };

export function readJson(text: string, recipe: Recipe, { next, embedded }: Options = {}): Listing {
  if (!embedded) return readValue(parseJson(text), recipe, next);
  // A page often holds several blocks of data. The one that fills the most fields is the one that was meant.
  let best: Listing | undefined;
  let failure: unknown;
  for (const value of embeddedJson(text, embedded)) {
    try {
      const listing = readValue(value, recipe, next);
      if (!best || fieldsFilled(listing) > fieldsFilled(best)) best = listing;
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      failure ??= error;
    }
  }
  if (!best) throw failure;
  return best;
}

function readValue(root: Json, { item, fields }: Recipe, next: string | undefined): Listing {
  const [address] = next ? follow(parsePath(next), root) : [];
  return {
    rows: refuseEmptyRows(readJsonRows(item ? selectItems(root, item) : [root], fields), fields),
    next: address ? textOf(address) : undefined,
  };
}

function fieldsFilled({ rows }: Listing): number {
  return new Set(rows.flatMap((row) => Object.keys(row).filter((name) => row[name] !== null))).size;
}
