import { isUnder } from '@/lib/anchor/list/card-columns';
import { spread } from '@/lib/anchor/list/sampling';
import type { Column } from '@/lib/anchor/list/table-columns';
import { holds } from '@/lib/anchor/path';
import { selectorFor } from '@/lib/anchor/selector';
import { t } from '@/lib/i18n/screens/picker';
import type { Field, FieldType } from '@/lib/model/field';
import { spellsNothing } from '@/lib/normalise/empty';
import { guessType } from '@/lib/normalise/guess-type';
import { guessName, tidyName, unusedName } from './field-name';
import { shownText } from './shown';

const IDENTIFIER =
  /(?:^|\s)(?:id|no\.?|nr\.?|ref(?:erence)?\.?|code|sku|gtin|ean|upc|isbn|version|phone|zip|year)$|^(?:\w+ )?number$/i;
const STATUS = /(?:^|\s)(?:status|availability)$/i;
const ROLES: [NonNullable<Field['role']>, RegExp][] = [
  ['gtin', /^(?:gtin\d*|ean|upc|isbn|barcode)$/i],
  ['sku', /^(?:sku|mpn|(?:part|item|article|model) (?:no\.?|number))$/i],
  ['brand', /^(?:brand|manufacturer|make)$/i],
  ['title', /^(?:(?:product |job |item )?(?:title|name)|product)$/i],
];

/** The field that reads one clicked element. */
export function fieldAt(element: Element, others: Field[]): Field {
  // Markup inside a cell comes and goes with each edit of the table.
  const cell = element.closest('td, th');
  const whole =
    cell &&
    element.localName !== 'img' &&
    shownText(cell) === shownText(element) &&
    !element.matches('[id], [itemprop], time')
      ? cell
      : element;
  return { ...describe({ selector: selectorFor(whole), targets: [element] }, others), clicked: true };
}

/** Adds a field to `fields` for each column. */
export function withColumns(fields: Field[], columns: Column[], rows: Element[], clicked?: Element): Field[] {
  const pointedAt = columns.findLast((column) => isUnder(column, clicked));
  const all = [...fields];
  for (const column of columns) {
    const field = describe(column, all, rows);
    all.push(column === pointedAt ? { ...field, tracked: true, clicked: true } : field);
  }
  const hasTitle = all.some(({ role }) => role === 'title');
  const linked = columns.find(({ attribute }) => attribute === 'href')?.targets.find(Boolean);
  const titleAt = columns.findIndex(
    ({ targets, attribute }) =>
      !attribute && targets.some((at) => at && linked && (at.contains(linked) || linked.contains(at))),
  );
  const title = all[fields.length + titleAt];
  if (hasTitle || titleAt < 0 || titleAt > 2 || title?.type !== 'text' || title.role || IDENTIFIER.test(title.name))
    return all;
  const name = title.name.startsWith(t('nameText'))
    ? unusedName(
        t('nameTitle'),
        all.map((field) => field.name),
      )
    : title.name;
  return all.with(all.indexOf(title), { ...title, name, role: 'title' });
}

function describe({ selector, targets, header, attribute, isList }: Column, others: Field[], rows?: Element[]): Field {
  const present = targets.filter((target) => target !== null);
  const element = present[0] as Element;
  const named = (name: string): string =>
    unusedName(
      name,
      others.map((field) => field.name),
    );
  if (attribute) {
    const isAddress = attribute === 'href';
    return {
      name: named(t(isAddress ? 'nameLink' : 'nameId')),
      selector,
      attribute,
      type: isAddress ? 'url' : 'text',
      tracked: false,
    };
  }
  if (element.localName === 'img')
    return { name: named(t('nameImage')), selector, attribute: 'src', type: 'url', tracked: true };

  const texts = present.map((target) => shownText(target));
  const hasMachineDate = present.every((target) => target.matches('time[datetime^="1"], time[datetime^="2"]'));
  const guessed = hasMachineDate
    ? 'date'
    : isList
      ? 'list'
      : commonType(texts, element.ownerDocument.documentElement.lang);
  const rowOf = (target: Element): Element => rows?.find((row) => holds(row, target)) ?? target.ownerDocument.body;
  const name = tidyName(header ?? '') || guessName(spread(present, 3), guessed, rows && rowOf);
  const type = refine(guessed, name);
  const role =
    type === 'money' ? 'price' : type === 'text' ? ROLES.find(([, pattern]) => pattern.test(name))?.[0] : undefined;
  return {
    name: named(name),
    selector,
    type,
    tracked: !isPlaceInList(present, texts),
    ...(hasMachineDate && { attribute: 'datetime' }),
    ...(role && !others.some((field) => field.role === role) && { role }),
  };
}

/** A typed field still shows and compares the odd text that it cannot read, so a clear majority is enough. */
function commonType(texts: string[], locale: string): FieldType {
  const types = texts
    .filter((text) => !spellsNothing(text, 'number') && text !== '')
    .map((text) => guessType(text, locale));
  const typed = types.filter((type) => type !== 'text');
  const isCommon = (type: FieldType): boolean =>
    types.filter((other) => other === type).length >= types.length * (type === 'money' ? 0.5 : 0.7);
  return typed.find(isCommon) ?? 'text';
}

function refine(type: FieldType, name: string): FieldType {
  if (type === 'number' && IDENTIFIER.test(name)) return 'text';
  if (type === 'number' && /(?:^|\s)price$/i.test(name)) return 'money';
  return type === 'text' && STATUS.test(name) ? 'enum' : type;
}

/** Row numbers all shift when one row is added. */
function isPlaceInList(elements: Element[], texts: string[]): boolean {
  const places = texts.map((text) => Number(/^#?(\d+)\.?$/.exec(text)?.[1]));
  const rising = places.every((place, index) => place > (places[index - 1] ?? 0));
  return elements.length > 2 && places[0] === 1 && rising && (places.length > 15 || places.at(-1) === places.length);
}
