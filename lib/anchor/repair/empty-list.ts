import type { ListPrint } from '@/lib/model/anchors';
import { isHeader } from './find-list';
import { headerLikeness, isInPlace } from './list-likeness';
import { speaksOfTrouble } from './page';
import { markupNames } from './print';
import { headersOf, rowText, settingOf } from './rows';
import { common, masked } from './similarity';
import type { Survey } from './survey';
import { leadingText, textsBeside } from './texts';

const LONGEST_NOTICE = 200;

/** Whether the list's own container is there with no rows in it, and no word of an error in their place. */
export function standsEmpty(list: ListPrint, survey: Survey): boolean {
  const containers = survey.elements.filter((element) => isContainer(list, element));
  return containers.length > 0 && containers.every((container) => holdsNoRows(list, container));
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

function holdsNoRows(list: ListPrint, container: Element): boolean {
  const parts = container.localName === 'table' ? (container as HTMLTableElement).rows : container.children;
  const notices = [...parts]
    .filter((part) => !isHeader(list, part) && !list.skipped.includes(masked(leadingText(part))))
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
