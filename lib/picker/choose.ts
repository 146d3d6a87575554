import { labelOf } from '@/lib/anchor/label';
import { columnAt, columnsOf, sampleOf } from '@/lib/anchor/list/columns';
import { findLists, type ListChoices, parentAcrossShadow } from '@/lib/anchor/list/find-list';
import { hasOwnText, leavesOf } from '@/lib/anchor/list/leaves';
import { nextLinkSelector } from '@/lib/anchor/list/next-link';
import { holds } from '@/lib/anchor/path';
import { itemSelectorFor } from '@/lib/anchor/selector';
import { cellsOf, columnHeaders } from '@/lib/anchor/table';
import { visibleText } from '@/lib/extract/visible-text';
import { type Draft, type DraftField, editField, emptyDraft, type Plan, planOf, withPlan } from './draft';
import { ownLabel } from './field-name';
import { elementsOf, matchOf } from './matches';
import { fieldAt, withColumns } from './propose-fields';

const PAGES_FOLLOWED = 5;

/** Everything that one click suggests: the value itself, and the list that it is in. */
export function draftAt(clicked: Element): Draft {
  const blank = emptyDraft(clicked.ownerDocument);
  const { plan: list, lists, rows = [] } = firstList(clicked) ?? {};
  const plans = { ...blank.plans, value: { fields: [fieldAt(clicked, [])] }, list };
  return {
    ...blank,
    plans,
    lists,
    trail: [clicked],
    mode: list && isMeantAsList(clicked, rows, list) ? 'list' : 'value',
  };
}

/** The draft after a click on the page, or nothing when the click has no place in it. */
export function pointAt(draft: Draft, element: Element): Draft | undefined {
  const { item, fields } = planOf(draft);
  if (draft.mode === 'value' && fields.length === 0) return draftAt(element);
  if (element.ownerDocument !== draft.page) return undefined;
  const rows = item === undefined ? undefined : elementsOf(draft.page, item);
  if (rows?.length === 0) return withListAt(draft, element);
  const row = rows?.find((candidate) => holds(candidate, element));
  if (rows && !row) return undefined;

  const matches = fields.map((field) => matchOf(row ?? draft.page, field));
  const repicked = fields.findIndex(({ name }) => name === draft.repicking);
  const known = matches.findLastIndex((match, index) =>
    row ? match && holds(match, element) && !fields[index]?.attribute : match === element,
  );
  const settled = { ...draft, repicking: undefined, trail: rows ? draft.trail : [element] };
  if (
    known >= 0 &&
    repicked < 0 &&
    (!row || matches[known] === element || leavesOf(matches[known] as Element, 2).length < 2)
  ) {
    return editField(settled, known, { tracked: true, clicked: true });
  }
  const column = rows && columnAt(rows, element);
  const field = rows ? column && withColumns(fields, [column], rows, element).at(-1) : fieldAt(element, fields);
  if (!field) return undefined;
  if (repicked < 0) return withPlan(settled, { fields: [...fields, field] });
  return editField(settled, repicked, { selector: field.selector, attribute: field.attribute, clicked: true });
}

/** Takes in more of the page or less: the element around the latest value, or another reading of the list. */
export function resize(draft: Draft, direction: 1 | -1): Draft | undefined {
  return draft.mode === 'list' ? resizeList(draft, direction) : resizeValue(draft, direction);
}

function resizeValue(draft: Draft, direction: 1 | -1): Draft | undefined {
  const { fields } = planOf(draft);
  const current = draft.trail.at(-1);
  const index = fields.findLastIndex((field) => current && matchOf(draft.page, field)?.contains(current));
  const element = current && (direction > 0 ? wider(current) : (draft.trail.at(-2) ?? narrower(current)));
  if (!element || index < 0) return undefined;
  const trail = direction > 0 ? [...draft.trail, element] : [...draft.trail.slice(0, -2), element];
  const guessed = fieldAt(element, fields.toSpliced(index, 1));
  const { storedAs, name } = fields[index] as DraftField;
  return {
    ...withPlan(draft, { fields: fields.with(index, storedAs ? { ...guessed, storedAs, name } : guessed) }),
    trail,
  };
}

function wider(element: Element): Element | undefined {
  const text = visibleText(element);
  let around = parentAcrossShadow(element);
  while (around && visibleText(around) === text) around = parentAcrossShadow(around);
  return around && around.localName !== 'html' ? around : undefined;
}

function narrower(element: Element): Element | undefined {
  const leaves = leavesOf(element, 3).filter((leaf) => leaf !== element);
  return leaves.length > 1 || hasOwnText(element) ? leaves[0] : undefined;
}

function resizeList(draft: Draft, direction: 1 | -1): Draft | undefined {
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
function withListAt(draft: Draft, clicked: Element): Draft | undefined {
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
function firstList(clicked: Element): { plan: Plan; rows: Element[]; lists: ListChoices } | undefined {
  const lists = findLists(clicked);
  for (const best of lists ? [lists.best, lists.best - 1] : []) {
    const rows = lists?.readings[best]?.() ?? [];
    const plan = listPlan(rows, clicked);
    if (lists && plan) return { plan, rows, lists: { ...lists, best } };
  }
  return undefined;
}

function listPlan(rows: Element[], clicked: Element | undefined): Plan | undefined {
  const item = itemSelectorFor(rows);
  const fields = item ? withColumns([], columnsOf(rows, clicked), rows, clicked) : [];
  if (fields.length === 0) return undefined;
  const next = nextLinkSelector(rows);
  return { item, fields, pages: next ? { next, max: PAGES_FOLLOWED } : undefined };
}

/** Facts about one thing are laid out as a list too, but whoever clicks one of them means that one. */
function isMeantAsList(clicked: Element, rows: Element[], { fields }: Plan): boolean {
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
