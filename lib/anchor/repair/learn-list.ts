import type { FieldAnchor, ListPrint, ListSetting } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import { columnHeaders } from '../table';
import { surroundingsOf } from './learn-field';
import { FIRST_ROWS, hitOf, partOf, readingOf } from './matches';
import { ancestorsWithin, firstChildren, lineageOf, merged, printOf, textOf } from './print';
import { buildOf, columnIn, containerOf, headersOver, markOf, rowText, settingOf, tableOf } from './rows';
import { common, masked, spread } from './similarity';
import { isUnmovedInRow } from './still';
import { leadingText } from './texts';

const SAMPLED_ROWS = 8;
const MOST_LOOK_ALIKES = 4;
const MOST_SIBLINGS = 100;

export function learnList(items: Element[], fields: Field[]): ListPrint {
  const first = items[0] as Element;
  const leading = items.slice(0, FIRST_ROWS);
  const sample = spread(items, FIRST_ROWS);
  const { container, depth } = containerOf(items);
  return {
    ...settingOf(container, headersOver(first)),
    item: { ...merged(leading.map((row) => printOf(row, { row }))), ...lineageOf(ancestorsWithin(first)) },
    build: common(sample.slice(0, 2).map(buildOf)),
    size: sample.reduce((sum, row) => sum + rowText(row).length, 0) / sample.length,
    count: items.length,
    firstMarks: leading.map((row) => markOf(row, fields)),
    marks: spread(items, SAMPLED_ROWS).map((row) => markOf(row, fields)),
    container: printOf(container),
    depth,
    skipped: skippedAround(items),
    lookAlikes: otherLists(container),
  };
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
  const prints = found.map(({ row, hit }) => printOf(hit, readingOf({ attribute, part }, row)));
  const sample = spread(items, SAMPLED_ROWS).map((row) => hitOf(row, field));
  const texts = sample.flatMap((hit) => (hit ? textOf(hit, readingOf({ attribute, part }).attribute) : []));
  const print = merged(prints);
  print.texts = [...new Set([...print.texts, ...texts])];

  const index = columnIn(first.row, first.hit);
  const column = index >= 0 && headers.length > 1 ? { index, header: headers[index] ?? '' } : undefined;
  const optional = previous?.optional || sample.includes(undefined) || found.some(({ row }, at) => row !== items[at]);
  const anchor = { selector, attribute, part, print, column, optional };
  // Headers tell the cells of a table apart.
  if (column && first.hit.parentElement === first.row)
    return { ...anchor, lookAlikes: [], foreign: { names: [], texts: [] } };
  if (previous && !previous.absent && isUnmovedInRow(previous, first.hit, first.row)) {
    return { ...anchor, lookAlikes: previous.lookAlikes, foreign: previous.foreign };
  }
  return { ...anchor, ...surroundingsOf(first.hit, first.row, field, part) };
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

function skippedAround(items: Element[]): string[] {
  const [first, last] = [items[0] as Element, items.at(-1) as Element];
  const siblings =
    first.parentElement?.childElementCount === items.length
      ? []
      : firstChildren(first.parentElement ?? first, MOST_SIBLINGS);
  const rows = new Set(items.slice(0, siblings.length));
  const strays = [
    ...siblings.filter((other) => !rows.has(other)),
    last.nextElementSibling,
    tableOf(first)?.tFoot?.firstElementChild,
  ];
  return [
    ...new Set(
      strays
        .filter((stray) => stray != null)
        .slice(0, SAMPLED_ROWS)
        .map((stray) => masked(leadingText(stray))),
    ),
  ];
}

function otherLists(container: Element): ListSetting[] {
  const name = container.localName === 'table' ? undefined : container.classList[0];
  const { ownerDocument } = container;
  const alike = name
    ? ownerDocument.getElementsByClassName(name)
    : ownerDocument.getElementsByTagName(container.localName);
  const first = Array.from({ length: MOST_LOOK_ALIKES }, (_, index) => alike[index]);
  return first
    .filter(
      (other): other is Element => other !== undefined && !other.contains(container) && !container.contains(other),
    )
    .map((other) =>
      settingOf(
        other,
        other.localName === 'table'
          ? columnHeaders(other as HTMLTableElement).map((header) => header.toLowerCase())
          : [],
      ),
    );
}
