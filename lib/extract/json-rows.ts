import { t } from '@/lib/i18n/sources';
import { CheckFailure } from '@/lib/model/failure';
import type { Field } from '@/lib/model/field';
import type { Cell, Row } from '@/lib/model/record';
import { follow } from './json-path';
import { parsePath, type Segment } from './json-path-syntax';
import { childrenOf, isObject, type Json, LongNumber, stringify } from './json-value';

/** The items that a path selects. A list that is there and empty gives none; one that is not there is a failure. */
export function selectItems(root: Json, path: string): Json[] {
  let values = [root];
  const segments = parsePath(path);
  for (const segment of segments) {
    const found = values.flatMap((value) => follow([segment], value, root));
    if (found.length === 0) {
      if (iterates(segment) && values.some((value) => isList(value, root))) return [];
      throw noList(root, path);
    }
    values = found;
  }
  const last = segments.at(-1);
  if (last && iterates(last)) return values;
  if (!values.some((value) => Array.isArray(value) || isObject(value))) throw noList(root, path);
  return values.flatMap((value) => (Array.isArray(value) ? value : [value]));
}

function iterates({ node }: Segment): boolean {
  const selectors = node.type === 'BracketedSelection' ? node.selectors : [node];
  return selectors.some(({ type }) => ['WildcardSelector', 'FilterSelector', 'SliceSelector'].includes(type));
}

/** Some APIs keep their records in an object, by id. */
function isList(value: Json, root: Json): boolean {
  return Array.isArray(value) || (value !== root && isObject(value) && childrenOf(value).every(isObject));
}

function noList(root: Json, selector: string): CheckFailure {
  return new CheckFailure('selector', t('noList', { selector, start: stringify(root).slice(0, 120) }));
}

export function readJsonRows(items: Json[], fields: Field[]): Row[] {
  const columns = fields.map((field) => ({ field, segments: parsePath(field.selector) }));
  return items.map((item) => {
    const row: Row = {};
    for (const { field, segments } of columns) row[field.name] = cellOf(follow(segments, item), field);
    return row;
  });
}

function cellOf(matches: Json[], { type, all }: Field): Cell {
  const [first] = matches;
  if (first === undefined) return null;
  if (type === 'list' || all) {
    const texts = matches.flatMap((match) => match ?? []).map(textOf);
    return type === 'list' ? texts : texts.join('\n');
  }
  return typeof first === 'number' || first instanceof LongNumber ? { digits: stringify(first) } : textOf(first);
}

export function textOf(value: Json): string {
  if (value === null) return '';
  return typeof value === 'string' ? value : stringify(value);
}
