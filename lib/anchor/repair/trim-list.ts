import { isAsideItself } from '@/lib/extract/product/regions';
import type { ListPrint } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import type { Recipe } from '@/lib/model/watch';
import { isHeader } from './find-list';
import { headerLikeness } from './list-likeness';
import { ancestorsWithin, markupNames } from './print';
import { containerOf, headersOf, headersOver, isKnownMark, markOf, settingOf, skipsRow, tableOf } from './rows';
import { masked, ranked, share } from './similarity';
import { append } from './survey';
import { leadingText } from './texts';

const ENDS_IN_NAME = /\.[\w-]+$/;

/** The rows that a selector was meant for, when it has come to match a few more or fewer. Otherwise `items` itself. */
export function trimmed(list: ListPrint, items: Element[], recipe: Recipe): Element[] {
  return items.length === 0 ? items : withTopMended(list, withoutOtherLists(list, items, recipe), recipe.fields);
}

/** A new table or carousel may be built like the list. A new part of the list is built and headed like it too. */
function withoutOtherLists(list: ListPrint, items: Element[], { item = '', fields }: Recipe): Element[] {
  if (list.count < 2 || containerOf(items).depth <= list.depth) return items;
  const parts = new Map<Element | undefined, Element[]>();
  for (const item of items) append(parts, ancestorsWithin(item)[list.depth - 1], item);
  const described = [...parts].map(([container, rows]) => ({
    rows,
    isAside: [container, container?.parentElement].some((level) => level && isAsideItself(level)),
    setting: settingOf(container ?? (rows[0] as Element), headersOf(container, rows[0])),
    build: [container, container?.parentElement]
      .map((level) => masked(level ? (markupNames(level)[0] ?? level.localName) : ''))
      .join(),
  }));
  const [[own, familiarity] = []] = ranked(
    described,
    ({ rows, setting }) =>
      share(rows.slice(0, 50), (row) => isKnownMark(list, markOf(row, fields))) +
      headerLikeness(list, setting) +
      Number(list.heading !== '' && list.heading === setting.heading),
  );
  if (!own || !familiarity) return items;
  // Rows that the selector calls by name are rows wherever they stand, unless that is among adverts or suggestions.
  const isNamed = ENDS_IN_NAME.test(item);
  const kept = described.filter(({ setting, build, isAside }) =>
    own.setting.headers.length > 0
      ? headerLikeness(own.setting, setting) >= 0.8
      : build === own.build || (isNamed && !isAside),
  );
  const rows = kept.flatMap((part) => part.rows);
  const explainsGrowth = Math.abs(rows.length - list.count) < Math.abs(items.length - list.count);
  return explainsGrowth ? rows : items;
}

/** When a header row moves into or out of the table's body, a selector takes it for data or skips the first row. */
function withTopMended(list: ListPrint, items: Element[], fields: Field[]): Element[] {
  const [first] = items;
  if (!first || !tableOf(first) || list.headers.length === 0) return items;
  const isNewHeader =
    isHeader(list, first) && headersOver(first).length === 0 && !isKnownMark(list, markOf(first, fields));
  if (isNewHeader && first.querySelector('td')) return items.slice(1);
  const above = first.previousElementSibling;
  if (!above || !skipsRow(first) || list.skipsRow || above.childElementCount !== first.childElementCount) return items;
  return isHeader(list, above) || list.skipped.includes(masked(leadingText(above))) ? items : [above, ...items];
}
