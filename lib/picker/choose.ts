import { columnAt } from '@/lib/anchor/list/columns';
import { hasOwnText, leavesOf } from '@/lib/anchor/list/leaves';
import { holds, parentAcrossShadow } from '@/lib/anchor/path';
import { visibleText } from '@/lib/extract/visible-text';
import { firstList, isMeantAsList, resizeList, withListAt } from './choose-list';
import { type Draft, type DraftField, editField, emptyDraft, planOf, withPlan } from './draft';
import { elementsOf, isOnPage, matchOf } from './matches';
import { fieldAt, withColumns } from './propose-fields';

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
  // While a field is lost, a click is meant for it.
  const isLost = (field: DraftField): boolean =>
    isOnPage(field) && !field.mayBeAbsent && !(rows ?? [draft.page]).some((scope) => matchOf(scope, field));
  const repicked = fields.findIndex((field) =>
    draft.repicking === undefined ? isLost(field) && !matches.includes(element) : field.name === draft.repicking,
  );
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
