import { readCell } from '@/lib/extract/rows';
import type { Anchors, FieldAnchor, ListPrint } from '@/lib/model/anchors';
import type { Recipe } from '@/lib/model/watch';
import { itemSelectorFor } from '../selector';
import { isNoRow, selectsByState, standsEmpty } from './empty-list';
import { findList } from './find-list';
import { type Group, headerLikeness, isInPlace, isOtherList, weighGroup } from './list-likeness';
import { anchorFor, FIRST_ROWS, isPositional } from './matches';
import { type Located, lost, outcomeOf, withoutClashes } from './outcome';
import { isHeadedAsStandIn, isSamePage, isTroubled } from './page';
import { rowFieldFate } from './row-fields';
import { buildOf, containerOf, elementsIn, headersOver, isKnownMark, itemsOf, markOf, settingOf } from './rows';
import { sameOrder, share, spread } from './similarity';
import { type Survey, surveyOf } from './survey';
import { leadingText } from './texts';
import { trimmed } from './trim-list';

const SAMPLED_ROWS = 8;

/** Locates a list that did not pass the quick test, and then its fields. */
export function locateList(document: Document, recipe: Recipe, anchors: Anchors): Located {
  const { list, page } = anchors;
  const item = recipe.item ?? '';
  if (!list) return isSamePage(document, page) ? { status: 'empty' } : lost('otherPage');
  const selected = itemsOf(document, item);
  const isFamiliar = (row: Element): boolean => isKnownMark(list, markOf(row, recipe.fields));
  if (isHeadedAsStandIn(document, page) && !selected.some(isFamiliar)) return lost('otherPage');
  const items = isNoRow(selected, recipe, anchors) ? [] : trimmed(list, selected, recipe);
  const read = (rows: Element[], familiar: Element[] = []): Located => {
    const selector = rows === selected ? item : itemSelectorFor(rows);
    if (!selector) return lost('listLost');
    const sample = sampleOf(rows, familiar);
    const now = headersOver(rows[0] as Element);
    const isRebuilt = rows !== items || !keepsBuild(list, sample);
    const keepsShape = !isRebuilt && sample.every((row) => elementsIn(row) === list.elements);
    const context = { items: rows, rows: sample, known: list.headers, now, isRebuilt, keepsShape };
    const fates = recipe.fields.map((field) => {
      const anchor = anchorFor(field, recipe, anchors);
      return anchor ? rowFieldFate(field, amongOthers(anchor, anchors), context) : field;
    });
    return outcomeOf(recipe, withoutClashes(fates, anchors, sample), selector);
  };

  const inPlace = items.length > 1 && staysPut(list, items) ? read(items) : undefined;
  if (inPlace?.status === 'found') return inPlace;

  const survey = surveyOf(document.documentElement);
  const current = items.length > 0 ? weighGroup(list, items, survey) : undefined;
  const isCalm = (): boolean => !isTroubled(document, page, withParts(items, recipe));
  const isBelieved = current && keepsTrust(list, current, item, survey) && (current.recalled > 0 || isCalm());
  const isSettled = (isBelieved && current.recalled >= 0.5) || (items.length < selected.length && items.length === 0);
  const found = isSettled ? [] : findList(list, survey);
  if (items.length === 0 && found.length > 0 && selectsByState(item)) return { status: 'empty' };
  const better = found.filter((group) => !isBelieved || (group.recalled >= 0.5 && group.score > current.score + 0.15));
  const attempts = [...better, ...(isBelieved ? [current] : [])];
  let failure: Located | undefined;
  for (const group of attempts) {
    const located = read(group.items, group.familiar);
    if (located.status === 'found') return located;
    failure ??= located;
  }
  if (!isSamePage(document, page)) return lost('otherPage');
  return standsEmpty(list, survey) ? { status: 'empty' } : (failure ?? lost('listLost'));
}

/** What else the rows said is not this field's value. */
function amongOthers(anchor: FieldAnchor, { fields, list }: Anchors): FieldAnchor {
  const values = Object.values(fields).flatMap(({ print }) => print.texts.filter((text) => /\p{L}{3}/u.test(text)));
  const isOwn = (text: string): boolean => anchor.print.texts.some((own) => own.includes(text));
  return { ...anchor, foreignTexts: [...values, ...(list?.texts ?? [])].filter((text) => !isOwn(text)) };
}

function sampleOf(rows: Element[], familiar: Element[]): Element[] {
  const sample = [...new Set([...rows.slice(0, FIRST_ROWS), ...familiar, ...spread(rows, SAMPLED_ROWS)])];
  const filled = sample.filter((row) => leadingText(row) !== '');
  return filled.length > 0 ? filled : sample;
}

function keepsBuild({ build }: ListPrint, sample: Element[]): boolean {
  const names = build.filter((part) => /^[.#]/.test(part));
  const now = sample.slice(0, FIRST_ROWS).flatMap(buildOf);
  return names.length < 2 || share(names, (name) => now.includes(name)) >= 0.4;
}

/** New rows in the old place need no search of the page. */
function staysPut(list: ListPrint, items: Element[]): boolean {
  const setting = settingOf(containerOf(items).container, headersOver(items[0] as Element));
  return list.heading === setting.heading && list.lead === setting.lead && sameOrder(list.headers, setting.headers);
}

function keepsTrust(list: ListPrint, group: Group, item: string, survey: Survey): boolean {
  if (isOtherList(list, group, survey)) return false;
  if (group.recalled >= 0.25 || headerLikeness(list, group.setting) >= 0.5) return true;
  return group.build >= (isPositional(item) && !isInPlace(list, group.setting) ? 0.8 : 0.5);
}

/** Rows that have the fields' own elements or attributes are data, even where they speak of an error. */
function withParts(items: Element[], { fields }: Recipe): Element[] {
  const parts = fields.filter(({ selector, attribute }) => attribute || selector !== ':scope');
  return items.slice(0, SAMPLED_ROWS).filter((row) => parts.some((field) => readCell(row, field) !== null));
}
