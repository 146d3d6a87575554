import type { ListPrint } from '@/lib/model/anchors';
import { headerRows } from '../table';
import { type Group, headerLikeness, isInPlace, isOtherList, weighGroup } from './list-likeness';
import { markupNames } from './print';
import { buildOf, rowText, tableOf } from './rows';
import { masked, overlap, ranked, ratio, share, spread, textLikeness } from './similarity';
import { append, type Survey } from './survey';
import { isUnread, leadingText, parentOf } from './texts';

const MOST_GROUPS = 30;
const SURE = 0.6;
const LEAD = 0.08;
/** Two lists this long are unlikely to have the same length and build by chance. */
const MANY_ROWS = 15;

/** The ways of reading the list in its new place, best first: a row and a wrapper around it are both the row. */
export function findList(list: ListPrint, survey: Survey): Group[] {
  const groups = ranked(repeatedElements(list, survey), (items) => promise(list, items))
    .slice(0, MOST_GROUPS)
    .map(([items]) => rowsAmong(list, items))
    .filter((items) => items.length > 0)
    .map((items) => weighGroup(list, items, survey))
    .filter((group) => !isOtherList(list, group, survey))
    .sort((a, b) => b.score - a.score);
  const [best] = groups;
  if (!best || best.score < SURE || !isIdentified(list, best)) return [];
  // Of two lists with the same rows, such as a list and its summary, the one of the old length is it.
  const isRival = (group: Group): boolean =>
    ratio(list.count, group.items.length) > ratio(list.count, best.items.length) / 2;
  const close = groups.filter((group) => group.score > best.score - LEAD && isRival(group));
  return close.every((group) => areSameRows(best, group)) ? close : [];
}

function isIdentified(list: ListPrint, { recalled, build, setting, items }: Group): boolean {
  if (recalled >= 0.5 || (build >= 0.95 && list.count >= MANY_ROWS && items.length === list.count)) return true;
  const hasPlace = isInPlace(list, setting) && (list.heading !== '' || list.lead !== '');
  return build >= 0.7 && (hasPlace || headerLikeness(list, setting) >= 0.8);
}

function areSameRows(first: Group, second: Group): boolean {
  const holds = (outer: Group, inner: Group): boolean =>
    spread(inner.items, 3).some((item) => outer.items.some((row) => row.contains(item)));
  return holds(first, second) || holds(second, first);
}

/** Every set of elements that one ancestor reaches by the same tags. */
function repeatedElements(list: ListPrint, survey: Survey): Element[][] {
  const holders = new Map<Element, Map<string, Element[]>>();
  for (const element of survey.elements) {
    if (isUnread(element)) continue;
    let path = element.localName;
    let holder = parentOf(element);
    for (let level = 0; holder && level < list.depth + 2; level++, holder = parentOf(holder)) {
      const paths = holders.get(holder) ?? new Map<string, Element[]>();
      holders.set(holder, paths);
      append(paths, path, element);
      // The rows of a list in several parts need not all be at one depth.
      if (level > 0) append(paths, `${parentOf(element)?.localName} ${element.localName}`, element);
      path = `${holder.localName}>${path}`;
    }
  }
  const distinct = new Map<Element, Element[][]>();
  for (const items of [...holders.values()].flatMap((paths) => [...paths.values()])) {
    const first = items[0] as Element;
    const isKnown = distinct.get(first)?.some((other) => other.length === items.length);
    if (!isKnown && items.length >= Math.min(2, list.count)) append(distinct, first, items);
  }
  return [...distinct.values()].flat();
}

/** A rough and cheap score, to choose the groups that are worth weighing. */
function promise(list: ListPrint, items: Element[]): number {
  const texts = spread(items, 3).map(rowText);
  const size = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  const isFamiliar = texts.some((text) => list.marks.some((mark) => mark && text.includes(mark)));
  const hasTag = items[0]?.localName === list.item.tag;
  return ratio(list.count, items.length) + ratio(list.size + 10, size + 10) + Number(isFamiliar) + Number(hasTag) / 2;
}

/** Leaves out the headers, totals and adverts that stand among the rows. */
function rowsAmong(list: ListPrint, elements: Element[]): Element[] {
  const rows = elements.filter((element) => !isHeader(list, element) && !wasSkipped(list, element));
  const sample = spread(rows, 9).map((row) => ({ names: markupNames(row), build: buildOf(row) }));
  const usual = (part: 'names' | 'build'): string[] =>
    [...new Set(sample.flatMap((row) => row[part]))].filter(
      (name) => share(sample, (row) => row[part].includes(name)) > 0.6,
    );
  const [names, build] = [usual('names'), usual('build')];
  return rows.filter((row) => {
    if (tableOf(row)) return row.childElementCount > 1 || list.parts <= 1;
    if (names.length > 0)
      return (
        names.some((name) => markupNames(row).includes(name)) ||
        (build.length > 1 && overlap(build, buildOf(row)) >= 0.8)
      );
    return build.length <= 1 || overlap(build, buildOf(row)) >= 0.4;
  });
}

function wasSkipped({ skipped }: ListPrint, element: Element): boolean {
  return skipped.length > 0 && skipped.includes(masked(leadingText(element)));
}

export function isHeader({ headers }: ListPrint, row: Element): boolean {
  const table = tableOf(row);
  if (!table || row.previousElementSibling?.previousElementSibling) return false;
  const repeatsHeaders = headers.length > 0 && textLikeness(rowText(row), headers.join(' ')) >= 0.7;
  return repeatsHeaders || (headers.length > 0 && headerRows(table).includes(row as HTMLTableRowElement));
}
