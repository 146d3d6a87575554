import { labelOf } from '@/lib/anchor/label';
import { columnsOf, sampleOf } from '@/lib/anchor/list/columns';
import { findLists, type ListChoices } from '@/lib/anchor/list/find-list';
import { leavesOf } from '@/lib/anchor/list/leaves';
import { nextLinkSelector } from '@/lib/anchor/list/next-link';
import { holds } from '@/lib/anchor/path';
import { itemSelectorFor } from '@/lib/anchor/selector';
import { cellsOf, columnHeaders, columnOf, headerRows, slotsOf } from '@/lib/anchor/table';
import { type Draft, type DraftField, type Plan, planOf, withPlan } from './draft';
import { ownLabel } from './field-name';
import { matchOf } from './matches';
import { withColumns } from './propose-fields';

const PAGES_FOLLOWED = 5;

export function resizeList(draft: Draft, direction: 1 | -1): Draft | undefined {
  const { lists, trail } = draft;
  if (!lists) return undefined;
  for (let at = lists.best + direction; lists.readings[at]; at += direction) {
    const rows = lists.readings[at]?.() ?? [];
    const plan = listPlan(rows, trail[0]);
    if (plan && plan.item !== planOf(draft).item)
      return { ...withPlan(draft, { ...plan, key: undefined }), lists: { ...lists, best: at } };
  }
  return undefined;
}

/** Mends a list that is no longer found. Its fields keep their names, so that their history goes on. */
export function withListAt(draft: Draft, clicked: Element): Draft | undefined {
  const found = firstList(clicked);
  if (!found) return undefined;
  const sample = sampleOf(found.rows);
  const fields = planOf(draft).fields.map((field) => {
    if (field.detail || sample.some((row) => matchOf(row, field))) return field;
    const isSame = (other: DraftField): boolean =>
      other.name.toLowerCase() === field.name.toLowerCase() || (!!other.role && other.role === field.role);
    const proposed = found.plan.fields.find(isSame);
    return proposed ? { ...field, selector: proposed.selector, attribute: proposed.attribute } : field;
  });
  return { ...withPlan(draft, { item: found.plan.item, fields }), repicking: undefined };
}

/** The likeliest reading that a selector can be written for. */
export function firstList(target: Element): { plan: Plan; rows: Element[]; lists: ListChoices } | undefined {
  const clicked = cellUnder(target) ?? target;
  const lists = findLists(clicked);
  for (const best of lists ? [lists.best, lists.best - 1] : []) {
    const rows = lists?.readings[best]?.() ?? [];
    const plan = listPlan(rows, clicked);
    if (lists && plan) return { plan, rows, lists: { ...lists, best } };
  }
  return undefined;
}

/** A click on a column's header stands for the column. */
function cellUnder(element: Element): Element | undefined {
  const header = element.closest('th');
  const table = header?.closest('table');
  const last = table ? headerRows(table).at(-1) : undefined;
  if (!header || !last?.parentElement?.contains(header) || header.parentElement?.querySelector('td')) return undefined;
  const first = last.nextElementSibling ?? table?.querySelector(':scope > tbody > tr');
  return first ? slotsOf(first)[columnOf(header)] : undefined;
}

function listPlan(rows: Element[], clicked: Element | undefined): Plan | undefined {
  const item = itemSelectorFor(rows);
  const fields = item ? withColumns([], columnsOf(rows, clicked), rows, clicked) : [];
  if (fields.length === 0) return undefined;
  const next = nextLinkSelector(rows);
  return { item, fields, pages: next ? { next, max: PAGES_FOLLOWED } : undefined };
}

/** Facts about one thing are laid out as a list too, but whoever clicks one of them means that one. */
export function isMeantAsList(clicked: Element, rows: Element[], { fields }: Plan): boolean {
  const row = rows.find((candidate) => holds(candidate, clicked));
  if (!row) return rows.length >= 3 && clicked.closest('table') !== null;
  const table = row.localName === 'tr' ? row.closest('table') : null;
  if (table) return columnHeaders(table).length > 0 || (rows.length >= 3 && cellsOf(row).length > 2);
  const isFact =
    leavesOf(row, 3).length < 3 && (labelOf(clicked, row)?.explicit || ownLabel(row) || row.matches('dt, dd'));
  if (isFact || row.querySelector('h1')) return false;
  return fields.length > 1
    ? rows.length >= 3 || row.matches('li, article')
    : rows.length >= 3 && row.localName === 'li';
}
