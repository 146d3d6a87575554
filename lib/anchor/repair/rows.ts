import { selectElements } from '@/lib/extract/select';
import type { ListPrint, ListSetting } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import { cellIn, columnHeaders, slotsOf } from '../table';
import { FIRST_ROWS, hitOf } from './matches';
import { firstChildren, markupNames, textOf } from './print';
import { masked } from './similarity';
import { headingOver, leadingText, parentOf, shortened, textsBeside } from './texts';

const MOST_BUILD_PARTS = 30;
const ROW_TEXT_LENGTH = 300;

export function itemsOf(document: Document, item: string): Element[] {
  return selectElements(document, item);
}

export function tableOf(item: Element): HTMLTableElement | undefined {
  return (item.localName === 'tr' && item.closest('table')) || undefined;
}

export function headersOver(item: Element): string[] {
  return headersOf(tableOf(item), item);
}

export function headersOf(container: Element | undefined, firstRow?: Element): string[] {
  if (container?.localName !== 'table') return [];
  return columnHeaders(container as HTMLTableElement, firstRow).map((header) => shortened(header).toLowerCase());
}

/** The first rows that have the field. */
export function firstHits(items: Element[], field: Field): { row: Element; hit: Element }[] {
  const found: { row: Element; hit: Element }[] = [];
  for (const row of items) {
    const hit = hitOf(row, field);
    if (hit && found.push({ row, hit }) === FIRST_ROWS) break;
  }
  return found;
}

export function skipsRow(first: Element): boolean {
  return Boolean(tableOf(first)?.tHead && first.previousElementSibling);
}

export function columnIn(row: Element, element: Element): number {
  const cell = row.localName === 'tr' ? cellIn(row, element) : undefined;
  return cell ? slotsOf(row).indexOf(cell) : -1;
}

/** The element that holds every row. For a table that is the table, as an empty one has no `tbody`. */
export function containerOf(items: Element[]): { container: Element; depth: number } {
  const [first, last] = [items[0] as Element, items.at(-1) as Element];
  let container = first;
  let depth = 0;
  for (let parent = parentOf(first); parent; parent = parentOf(parent)) {
    container = parent;
    depth++;
    if (parent.localName !== 'tbody' && parent.getRootNode() === last.getRootNode() && parent.contains(last)) break;
  }
  return { container, depth };
}

export function settingOf(container: Element, headers: string[]): ListSetting {
  const opening = container.firstElementChild;
  const isTitled = opening !== null && /^(?:h[1-6]|caption)$/.test(opening.localName);
  return {
    heading: masked(isTitled ? leadingText(opening) : headingOver(container)),
    lead: masked(textsBeside(container, 'before', 1)[0] ?? ''),
    headers,
  };
}

export function elementsIn(row: Element): number {
  return row.getElementsByTagName('*').length;
}

export function rowText(row: Element): string {
  return leadingText(row, ROW_TEXT_LENGTH);
}

/** The value that best tells a row from the others: its first with words in it. */
export function markOf(row: Element, fields: Field[]): string {
  for (const field of fields) {
    const hit = field.attribute ? undefined : hitOf(row, field);
    const text = hit ? textOf(hit) : '';
    if (/\p{L}{3}|\p{L}\W?\d|\p{Lo}/u.test(text)) return text;
  }
  return leadingText(row);
}

export function isKnownMark({ firstMarks, marks }: ListPrint, mark: string): boolean {
  return firstMarks.includes(mark) || marks.includes(mark);
}

/** The tags and classes that a row is built from. */
export function buildOf(row: Element): string[] {
  const parts = firstChildren(row, 12);
  for (const part of parts) if (parts.length < MOST_BUILD_PARTS) parts.push(...firstChildren(part));
  return [...new Set(parts.flatMap((part) => [part.localName, ...markupNames(part).slice(0, 2).map(masked)]))];
}
