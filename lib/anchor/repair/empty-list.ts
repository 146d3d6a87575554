import { hasCell, readRow } from '@/lib/extract/rows';
import type { Anchors, ListPrint } from '@/lib/model/anchors';
import type { Recipe } from '@/lib/model/watch';
import { isHeader } from './find-list';
import { headerLikeness, isInPlace } from './list-likeness';
import { isFrame, speaksOfTrouble } from './page';
import { markupNames } from './print';
import { headersOf, itemsOf, rowText, settingOf } from './rows';
import { common, masked } from './similarity';
import type { Survey } from './survey';
import { leadingText, textsBeside } from './texts';

const LONGEST_NOTICE = 200;
const NO_RESULTS =
  /^(?:sorry\W+)?(?:there (?:is|are) (?:currently )?)?(?:no|nothing) (?:\w+ ){0,3}(?:results?|items|entries|matches|records|found|available|yet|here|to show)\b/i;
const STATE_CLASS = /\.(?:is-)?(?:open|closed|active|available|in-?stock|new|unread|pending|down)(?![\w-])/i;
/** A plain CSS selector without its last step, and without a `tbody`, which an empty table lacks. */
const WITHIN_CONTAINER = /^([\w#.-][\w#.> -]*?)(?:[ >]+tbody)?[ >]+[\w.-]+$/;

/** Whether the list's own container is there with no rows in it, and no word of an error in their place. */
export function standsEmpty(list: ListPrint, survey: Survey): boolean {
  const containers = survey.elements.filter((element) => isContainer(list, element));
  return containers.length > 0 && containers.every((container) => holdsNoRows(list, container));
}

/** Whether a list that has never had rows is there and empty, going by the container that its selector names. */
export function beginsEmpty(document: Document, { item = '', fields }: Recipe): boolean {
  const [, holder] = WITHIN_CONTAINER.exec(item) ?? [];
  if (!holder || itemsOf(document, item).some((row) => hasCell(readRow(row, fields)))) return false;
  const containers = itemsOf(document, holder);
  const isBare = (container: Element): boolean =>
    container.localName === 'table'
      ? container.querySelector('td') === null
      : container.childElementCount === 0 && rowText(container) === '';
  const isWaiting = (container: Element): boolean =>
    container.matches('body, [aria-busy="true"]') ||
    isFrame(holder) ||
    [...textsBeside(container, 'before', 1), ...textsBeside(container, 'after', 1)].some(speaksOfTrouble);
  return containers.length > 0 && containers.every((container) => isBare(container) && !isWaiting(container));
}

/** Whether all that the selector finds is the table's header, or a notice that there are no rows. */
export function isNoRow([only, ...others]: Element[], recipe: Recipe, { list, fields }: Anchors): boolean {
  if (!only || !list || others.length > 0) return false;
  const text = leadingText(only);
  if (Object.values(fields).some(({ print }) => print.texts.includes(text))) return false;
  if (only.localName !== 'tr') return NO_RESULTS.test(text);
  if (only.childElementCount === 1) return list.parts > 1;
  return isHeaderRow(only) && !hasCell(readRow(only, recipe.fields));
}

/** Rows that are selected by their state leave the list by changing it, while they stay on the page. */
export function selectsByState(item: string): boolean {
  return STATE_CLASS.test(item);
}

function isContainer(list: ListPrint, element: Element): boolean {
  const known = list.container;
  if (element.localName !== known.tag) return false;
  const shared = common([known.names, markupNames(element)]);
  if (shared.some((name) => name.startsWith('#'))) return true;
  const isNamed = known.names.length > 0;
  if (isNamed ? shared.length === 0 : element.parentElement?.localName !== known.path[0]) return false;
  const setting = settingOf(element, headersOf(element));
  return (
    isInPlace(list, setting) ||
    (isNamed && list.lookAlikes.length === 0 && list.heading === setting.heading) ||
    (list.lookAlikes.length === 0 && headerLikeness(list, setting) === 1)
  );
}

function isHeaderRow(part: Element): boolean {
  return part.localName === 'tr' && !part.querySelector('td');
}

function holdsNoRows(list: ListPrint, container: Element): boolean {
  const parts = container.localName === 'table' ? (container as HTMLTableElement).rows : container.children;
  const notices = [...parts]
    .filter((part) => !isHeader(list, part) && !isHeaderRow(part) && !list.skipped.includes(masked(leadingText(part))))
    .filter((part) => rowText(part) !== '' && masked(leadingText(part)) !== list.heading);
  const [notice] = notices;
  const around = [...textsBeside(container, 'before', 1), ...textsBeside(container, 'after', 1)];
  const fresh = around.filter((text) => ![...list.container.before, ...list.container.after].includes(text));
  if ([...notices.slice(0, 1).map(rowText), ...fresh].some(speaksOfTrouble) || container.matches('[aria-busy="true"]'))
    return false;
  if (!notice) return true;
  const text = rowText(notice);
  const isRow =
    list.marks.some((mark) => mark && text.includes(mark)) ||
    (notice.localName === 'tr' && notice.childElementCount > 1);
  return notices.length === 1 && text.length <= LONGEST_NOTICE && !isRow && notice.querySelectorAll('*').length <= 6;
}
