import { FIRST_ROWS } from '@/lib/anchor/repair/matches';
import type { Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';
import { parseMarkup } from '../html-parser';
import { readRow } from '../rows';
import { selectElements } from '../select';
import { quickDigest, viewOf } from './digest';
import { type KnownRows, knownRowsText, readKnownRows } from './known-rows';
import { type Outline, outline } from './outline';
import { planSkim, type SkimPlan } from './selector-plan';
import { edited, ROW_MARK, skeleton } from './skeleton';

/** Past this, rewriting what is known would cost more than the change itself. */
const MOST_ROWS_KEPT = 5000;

export interface Skimmed {
  /** The items, their ancestors, and the ancestors' other children without their content. */
  document: Document;
  rows: Row[];
  /** To be given to the next skim. */
  knownRows(): string | undefined;
  /** How much less the next skim would parse of this page if it were given them. */
  bytesLearned: number;
}

/** UTF-8 markup, with the parts of it that a recipe cannot see marked out. */
export interface Survey {
  bytes: Uint8Array;
  recipe: Recipe;
  plan: SkimPlan;
  parts: Outline;
}

/** Undefined when the page or the selectors allow no short cut. */
export function survey(bytes: Uint8Array, recipe: Recipe): Survey | undefined {
  const plan = planSkim(recipe);
  const parts = plan && outline(bytes, plan);
  return parts && { bytes, recipe, plan, parts };
}

/** Two pages with the same digest give the same rows, so the second need not be parsed at all. */
export function visibleDigest({ bytes, parts }: Survey): string {
  return quickDigest(viewOf(edited(bytes, [...parts.cuts, ...parts.incidental])));
}

/**
 * Reads a list while parsing as little as it can: nothing that the selectors cannot see, and no row whose markup was
 * read before. The rows are exactly those of a full parse.
 */
export function skim({ bytes, recipe, plan, parts }: Survey, knownRows?: string): Skimmed | undefined {
  const kept = parts.rows.length <= MOST_ROWS_KEPT ? parts : { ...parts, rows: [] };
  return (
    read(bytes, kept, recipe, plan, readKnownRows(knownRows, recipe)) ?? read(bytes, kept, recipe, plan, new Map())
  );
}

/** Undefined when a known row turns out to stand differently in the page. */
function read(
  bytes: Uint8Array,
  parts: Outline,
  recipe: Recipe,
  plan: SkimPlan,
  known: KnownRows,
): Skimmed | undefined {
  const view = viewOf(bytes);
  const digests = parts.rows.map(({ start, end }) => quickDigest(view, start, end));
  // Fingerprints are checked on the first rows, so those are parsed even when known.
  const hollow = new Set(digests.flatMap((digest, index) => (known.has(digest) ? index : [])).slice(FIRST_ROWS));
  const document = parseMarkup(skeleton(bytes, parts, hollow));

  const rows: Row[] = [];
  const nowKnown: KnownRows = new Map();
  let hollowItems = 0;
  for (const item of selectElements(document, recipe.item as string)) {
    const mark = item.getAttribute(ROW_MARK);
    if (mark === null) {
      if (hollow.size > 0 && item.querySelector(`[${ROW_MARK}]`)) return undefined;
      rows.push(readRow(item, recipe.fields));
      continue;
    }
    const digest = digests[Number(mark)] as string;
    const standing = standingOf(item, plan);
    let entry = known.get(digest);
    if (hollow.has(Number(mark))) {
      if (entry?.[0] !== standing) return undefined;
      hollowItems++;
    } else {
      item.removeAttribute(ROW_MARK);
      entry = [standing, readRow(item, recipe.fields)];
    }
    nowKnown.set(digest, entry);
    rows.push(entry[1]);
  }
  if (hollowItems !== hollow.size) return undefined;
  const learned = parts.rows.filter(
    (_, index) => nowKnown.has(digests[index] as string) && !known.has(digests[index] as string),
  );
  const bytesLearned = nowKnown.size > FIRST_ROWS ? learned.reduce((sum, { start, end }) => sum + end - start, 0) : 0;
  return { document, rows, bytesLearned, knownRows: () => knownRowsText(nowKnown, recipe) };
}

/** All that the fields' selectors can tell about an item's place in the page. */
function standingOf(item: Element, { surroundings }: SkimPlan): string {
  let standing = item.ownerDocument.compatMode === 'BackCompat' ? 'q' : '';
  for (const selector of surroundings) {
    const match = item.closest(selector);
    standing += match === null ? '0' : match === item ? '1' : '2';
  }
  return standing;
}
