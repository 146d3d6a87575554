import { ancestorsOf, parentAcrossShadow } from '../path';
import { headerRows } from '../table';
import { ledList } from './lead';
import { HEADING, leavesOf } from './leaves';
import { type Likeness, measureLikeness } from './likeness';
import { cousinPeers, peersNextDoor, siblingPeers } from './peers';
import { mean, spread } from './sampling';
import { withoutStrays } from './strays';

/** An ancestor of the clicked element that has siblings like it. */
interface Repeat {
  element: Element;
  siblings: Element[];
  /** How many separate pieces of text one of them holds. */
  pieces: number;
  /** How alike they are inside, from 0 to 1. */
  evenness: number;
}

export interface ListChoices {
  /** Every reading of the click as a list, from the narrowest to the widest. Rows are gathered when asked for. */
  readings: (() => Element[])[];
  /** The index of the likeliest. */
  best: number;
}

const MOST_CELLS = 12;
const PIECES_COUNTED = 60;
const NEVER_ROWS = new Set('html body head thead tbody tfoot br'.split(' '));

/** The lists that a clicked element may be part of. */
export function findLists(clicked: Element): ListChoices | undefined {
  const likeness = measureLikeness();
  const repeats = repeatsAround(clicked, likeness);
  const [innermost] = repeats;
  if (!innermost) return undefined;
  const best = repeats.reduce((inner, outer) => (isPartOf(inner, outer, likeness) ? outer : inner));
  const readings = repeats.flatMap(({ element, siblings }) => [
    () => withoutStrays(siblings),
    () => withoutStrays(widestRun(element, likeness)),
  ]);
  return { readings, best: repeats.indexOf(best) * 2 + 1 };
}

function widestRun(element: Element, likeness: Likeness): Element[] {
  const cousins = cousinPeers(element, likeness);
  const led = ledList(element, likeness);
  return led && led.length > cousins.length ? led : cousins;
}

function repeatsAround(clicked: Element, likeness: Likeness): Repeat[] {
  const repeats: Repeat[] = [];
  for (let around: Element | null = clicked; around; around = parentAcrossShadow(around)) {
    if (NEVER_ROWS.has(around.localName)) continue;
    const element = dataRowFor(around);
    const own = siblingPeers(element, likeness);
    // The last card of a grid may be alone in its row, and the rows beside it show that it is one of many.
    const siblings =
      own.length < 2 && leavesOf(element, 2).length > 1
        ? (peersNextDoor(element, likeness) ?? ledList(element, likeness) ?? own)
        : own;
    const sample = spread(siblings, 6);
    const counts = sample.map((sibling) => leavesOf(sibling, PIECES_COUNTED).length).filter(Boolean);
    const isLoneRow = element.localName === 'tr' && element.childElementCount > 1;
    if (counts.length < 2 && !isLoneRow) continue;
    const evenness = mean(sample.filter((at) => at !== element).map((at) => likeness.shape(element, at)));
    repeats.push({ element, siblings, pieces: mean(counts), evenness: siblings.length > 1 ? evenness : 1 });
  }
  return repeats;
}

/** A heading across a table stands for the rows under it. */
function dataRowFor(element: Element): Element {
  const next = element.localName === 'tr' && element.childElementCount === 1 ? element.nextElementSibling : null;
  return next && next.childElementCount > 2 && leavesOf(element, 3).length < 3 ? next : element;
}

/** Whether the inner repeat is a detail of a record, as cells and tags are, and not the records in a mere grouping. */
function isPartOf(inner: Repeat, outer: Repeat, likeness: Likeness): boolean {
  const members = cousinPeers(inner.element, likeness, outer.element);
  const isCell = inner.element.matches('td, th, [role=cell], [role=gridcell]');
  const table = inner.element.matches('tr:has(> :nth-child(2))') ? inner.element.closest('table') : null;
  const isWide = inner.element.childElementCount > 2;
  // A table of data is the list whatever is repeated around it, and so is a run far longer than any record's details.
  if (table && isWide && outer.pieces > 20) return false;
  if (table && (isWide || table === outer.element) && headerRows(table).length > 0) return false;
  if (isCell && (inner.pieces < 3 || inner.evenness < 0.85)) return true;
  if (inner.siblings.length > Math.max(2 * MOST_CELLS, outer.siblings.length)) return false;
  if (repeatsItsLabels(inner, outer)) return true;
  if (isPageLayout(outer) && inner.siblings.length > 2 && inner.evenness > 0.8) return false;
  const pieces = leavesOf(outer.element, 300);
  // Entries behind "show more" sit in a wrapper, but are no more the outer one's own text than the rest.
  const isFolded = (piece: Element): boolean =>
    [piece, ...ancestorsOf(piece, outer.element)].some((at) => at.className === inner.element.className);
  const isNamed = inner.element.className !== '' && inner.element.className !== outer.element.className;
  const own = pieces.filter(
    (piece) => !members.some((member) => member.contains(piece)) && !(isNamed && isFolded(piece)),
  );
  const ownShare = textLength(own) / (textLength(pieces) || 1);
  if (ownShare < 0.35 && areLinksUnderHeading(inner, own)) return false;
  const isEntry = inner.pieces >= 2 || isListed(inner);
  if (!isEntry && outer.evenness > 0.8 && members.length < MOST_CELLS) return true;
  // A group has a heading and perhaps a "see all"; a record's title is a link.
  const isHeadedGroup =
    own.length < (inner.pieces >= 2 ? 3 : 2) &&
    ownShare < (members.length > 1 ? 0.35 : 0.6) &&
    (inner.pieces >= 2 || !own[0]?.closest('a[href]'));
  if (isEntry && isHeadedGroup && inner.evenness > 0.7) return false;
  const outerWeight = own.length < 2 ? 0.5 : 1 + (3 * own.length) / pieces.length;
  return (
    strength(outer, outer.siblings.length) * outerWeight >
    strength(inner, Math.max(members.length, inner.siblings.length)) * (isEntry ? 1.5 : 1)
  );
}

/** A few large blocks that share a class and little else are the parts of a page. */
function isPageLayout(repeat: Repeat): boolean {
  return !isListed(repeat) && repeat.siblings.length < 5 && repeat.pieces > 20 && repeat.evenness < 0.5;
}

/** A run of links with nothing around it but a plain heading, and perhaps a "show more". */
function areLinksUnderHeading({ siblings }: Repeat, own: Element[]): boolean {
  const isLinked = (element: Element): boolean => !!leavesOf(element, 1)[0]?.closest('a[href]');
  const [title, ...others] = own;
  const isHeaded = !!title?.closest(HEADING) && !isLinked(title);
  const isBare = others.every((piece) => piece.closest('button, summary, [role=button]'));
  return isHeaded && isBare && siblings.length > 2 + 2 * others.length && spread(siblings, 6).every(isLinked);
}

function textLength(pieces: Element[]): number {
  return pieces.reduce((length, piece) => length + (piece.textContent?.trim().length ?? 0), 0);
}

function strength(repeat: Repeat, count: number): number {
  const richness = Math.min(repeat.pieces, 4) ** 0.8;
  return Math.log2(Math.min(count, 24)) * richness * (0.2 + repeat.evenness) ** 2 * (isListed(repeat) ? 1.6 : 1);
}

function isListed({ element }: Repeat): boolean {
  return element.matches('li, tr, article, [role=row], [role=listitem], [itemscope]');
}

/** Records differ from one group to the next, while "Size" and "Colour" come back in every record. */
function repeatsItsLabels(inner: Repeat, outer: Repeat): boolean {
  const other = outer.siblings.find((sibling) => sibling !== outer.element);
  if (!other || outer.siblings.length < 3 || inner.pieces > 4 || outer.pieces >= PIECES_COUNTED) return false;
  const wordsOf = (element: Element, most: number): string[] =>
    leavesOf(element, most).map((at) => at.textContent?.trim() ?? '');
  const elsewhere = new Set(wordsOf(other, PIECES_COUNTED));
  const labels = inner.siblings.slice(0, 8).map((sibling) => wordsOf(sibling, 2).find((words) => elsewhere.has(words)));
  return new Set(labels.filter(Boolean)).size > labels.length * 0.6;
}
