import type { ListPrint, ListSetting } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import { FIRST_ROWS } from './matches';
import { ancestorsWithin, firstChildren, lineageOf, markupNames, namesOf } from './print';
import {
  buildOf,
  containerOf,
  elementsIn,
  headersOf,
  headersOver,
  markOf,
  rowText,
  settingOf,
  skipsRow,
  tableOf,
} from './rows';
import { common, masked, spread } from './similarity';
import { leadingText, textsBeside, textsWithin } from './texts';

const MARKED_ROWS = 6;
const MOST_LOOK_ALIKES = 4;
const MOST_SIBLINGS = 100;
const MOST_TEXTS = 12;
const MOST_SKIPPED = 8;
const MOST_BUILD_PARTS = 12;

export function learnList(items: Element[], fields: Field[]): ListPrint {
  const first = items[0] as Element;
  const sample = spread(items, FIRST_ROWS);
  const { container, depth } = containerOf(items);
  const { path, above } = lineageOf(ancestorsWithin(first));
  return {
    ...settingOf(container, headersOver(first)),
    item: { tag: first.localName, names: common(sample.map(namesOf)), path, above: above.slice(0, 6) },
    parts: first.childElementCount,
    elements: elementsIn(first),
    build: common(sample.slice(0, 2).map(buildOf)).slice(0, MOST_BUILD_PARTS),
    size: Math.round(sample.reduce((sum, row) => sum + rowText(row).length, 0) / sample.length),
    count: items.length,
    texts: textsWithin(first, MOST_TEXTS).filter((text) => /\p{L}/u.test(text)),
    firstMarks: firstMarksOf(items, fields),
    marks: spread(items, MARKED_ROWS).map((row) => markOf(row, fields)),
    container: {
      tag: container.localName,
      names: markupNames(container),
      path: [container.parentElement?.localName ?? ''],
      before: textsBeside(container, 'before', 2),
      after: textsBeside(container, 'after', 2),
    },
    depth,
    skipped: skippedAround(items),
    skipsRow: skipsRow(first),
    lookAlikes: otherLists(container),
  };
}

export function firstMarksOf(items: Element[], fields: Field[]): string[] {
  return items.slice(0, FIRST_ROWS).map((row) => markOf(row, fields));
}

function skippedAround(items: Element[]): string[] {
  const [first, last] = [items[0] as Element, items.at(-1) as Element];
  const parent = first.parentElement ?? first;
  const siblings = parent.childElementCount === items.length ? [] : firstChildren(parent, MOST_SIBLINGS);
  const rows = new Set(items.slice(0, siblings.length));
  const ends = [last.nextElementSibling, tableOf(first)?.tFoot?.firstElementChild].flatMap((end) => end ?? []);
  const strays = [...siblings.filter((other) => !rows.has(other)), ...ends].slice(0, MOST_SKIPPED);
  return [...new Set(strays.map((stray) => masked(leadingText(stray))))];
}

function otherLists(container: Element): ListSetting[] {
  const { ownerDocument: document, localName } = container;
  const name = localName === 'table' ? undefined : container.classList[0];
  const alike = name ? document.getElementsByClassName(name) : document.getElementsByTagName(localName);
  return Array.from({ length: MOST_LOOK_ALIKES }, (_, index) => alike[index] ?? container)
    .filter((other) => !other.contains(container) && !container.contains(other))
    .map((other) => settingOf(other, headersOf(other)));
}
