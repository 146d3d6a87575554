import type { FieldAnchor } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import { hasSameText } from './clues';
import { foreignNames, leadsEntries, lookAlikesInRow, lookAlikesOnPage } from './look-alikes';
import { FIRST_ROWS, hitOf, hitsOf, partOf, readingOf, readsMany } from './matches';
import { merged, printOf, textOf } from './print';
import { columnIn, firstHits } from './rows';
import { spread } from './similarity';
import { isUnmoved, isUnmovedInRow } from './still';

const MOST_TEXTS = 6;

/** The anchor of a field that is read once on the page, or nothing when it is not there. */
export function learnField(document: Document, field: Field, previous?: FieldAnchor): FieldAnchor | undefined {
  const hit = hitOf(document, field);
  if (!hit) return undefined;
  const { selector, attribute } = field;
  const part = previous ? previous.part : partOf(document, field);
  const reading = readingOf({ attribute, part });
  const print = printOf(hit, reading);
  if (previous && !previous.absent && isUnmoved(previous, print)) return { ...previous, print };

  // The other matches of a field that reads them all are the rest of its value.
  const lookAlikes = readsMany(field) ? [] : lookAlikesOnPage(hit, hitsOf(document, field).slice(1, 3), reading);
  const anchor: FieldAnchor = { selector, attribute, part, print, lookAlikes, foreign: foreignNames(hit) };
  if (!leadsEntries(hit)) return anchor;
  const hasMovedDown =
    previous?.leads &&
    !hasSameText(previous.print, print) &&
    lookAlikes.some((other) => hasSameText(previous.print, other));
  return { ...anchor, leads: hasMovedDown || previous?.leads === 'rolling' ? 'rolling' : 'first' };
}

/** The anchor of a field in a list, or nothing when no row has it. */
export function learnRowField(
  items: Element[],
  field: Field,
  headers: string[],
  previous?: FieldAnchor,
): FieldAnchor | undefined {
  const found = firstHits(items, field);
  const [first] = found;
  if (!first) return undefined;
  const { selector, attribute } = field;
  const part = partOf(first.row, field);
  const sample = spread(items, FIRST_ROWS + 2).map((row) => hitOf(row, field));
  const texts = textsOf([...found.map(({ hit }) => hit), ...sample], { attribute, part });
  const index = columnIn(first.row, first.hit);
  const column = index >= 0 && headers.length > 1 ? { index, header: headers[index] ?? '' } : undefined;
  const optional = previous?.optional || sample.includes(undefined) || found.some(({ row }, at) => row !== items[at]);
  if (previous && !previous.absent && found.every(({ hit, row }) => isUnmovedInRow(previous, hit, row))) {
    return { ...previous, print: { ...previous.print, texts }, column, optional };
  }

  // Headers tell the cells of a table apart, so less need be known of them.
  const isCell = column && first.hit.parentElement === first.row;
  const prints = found
    .slice(0, isCell ? 2 : undefined)
    .map(({ row, hit }) => printOf(hit, readingOf({ attribute, part }, row)));
  const reading = readingOf({ attribute, part }, first.row);
  const isAlone = isCell || readsMany(field) || first.hit === first.row;
  const lookAlikes = isAlone ? [] : lookAlikesInRow(first.hit, hitsOf(first.row, field).slice(1, 2), reading);
  const foreign = isAlone ? [] : foreignNames(first.hit, first.row);
  return { selector, attribute, part, print: { ...merged(prints), texts }, column, optional, lookAlikes, foreign };
}

/** The anchor with the values of the first rows. Those of the rows further down stay as last read in full. */
export function withFirstValues(anchor: FieldAnchor, items: Element[]): FieldAnchor {
  const first = textsOf(
    items.slice(0, FIRST_ROWS).map((row) => hitOf(row, anchor)),
    anchor,
  );
  const texts = [...new Set([...first, ...anchor.print.texts.toReversed()])].slice(0, MOST_TEXTS);
  return { ...anchor, print: { ...anchor.print, texts } };
}

function textsOf(hits: (Element | undefined)[], field: Pick<FieldAnchor, 'attribute' | 'part'>): string[] {
  const { attribute } = readingOf(field);
  return [...new Set([...new Set(hits)].flatMap((hit) => (hit ? textOf(hit, attribute) : [])))].slice(0, MOST_TEXTS);
}
