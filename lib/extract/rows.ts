import { t } from '@/lib/i18n/reading';
import { CheckFailure } from '@/lib/model/failure';
import type { Field } from '@/lib/model/field';
import type { Cell, Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';
import { isElement, type Scope, selectAll, selectElements, selectFirst } from './select';
import { isHidden, visibleText } from './visible-text';

/** The raw rows of a document. The picker's preview and the background check both read through here. */
export function readRows(document: Document, { item, fields }: Recipe): Row[] {
  const scopes: Scope[] = item ? selectElements(document, item) : [document];
  return scopes.map((scope) => readRow(scope, fields));
}

export function hasCell(row: Row): boolean {
  return Object.values(row).some((cell) => cell !== null);
}

/** Rows in which no field is found come from something else than what is watched, such as an error message. */
export function refuseEmptyRows(rows: Row[], fields: Field[]): Row[] {
  const expected = fields.find((field) => !field.mayBeAbsent);
  if (!expected || rows.length === 0 || rows.some(hasCell)) return rows;
  throw new CheckFailure('selector', t('noFields', { name: expected.name, selector: expected.selector }));
}

export function readRow(scope: Scope, fields: Field[]): Row {
  const row: Row = {};
  for (const field of fields) row[field.name] = readCell(scope, field);
  return row;
}

export function readCell(scope: Scope, field: Field): Cell {
  if (field.type !== 'list' && !field.all) {
    const node = selectFirst(scope, field.selector);
    return node && (machineNumber(node, field) ?? readNode(node, field));
  }
  const leftOut = new Set(field.exclude?.flatMap((selector) => selectAll(scope, selector)));
  const texts = selectAll(scope, field.selector).flatMap((node) =>
    leftOut.has(node) ? [] : (readNode(node, field) ?? []),
  );
  if (texts.length === 0) return null;
  return field.type === 'list' ? texts : texts.join('\n');
}

/** A `<meta>` element holds its number for programs, whatever the page's language. */
function machineNumber(node: Node, { type, attribute }: Field): Cell {
  if (attribute || (type !== 'number' && type !== 'money') || node.nodeName !== 'META') return null;
  const digits = (node as Element).getAttribute('content')?.trim() ?? '';
  return /^-?\d+(?:\.\d+)?$/.test(digits) ? { digits } : null;
}

export function readNode(node: Node, { selector, attribute, exclude, type }: Field): string | null {
  if (!isElement(node)) return visibleText(node);
  if (attribute) return node.getAttribute(attribute);
  const address = type === 'url' ? (node.getAttribute('href') ?? node.getAttribute('src')) : null;
  if (address !== null) return address;
  if (node.localName === 'meta') return node.getAttribute('content');
  if (node.localName === 'input') return node.getAttribute('value') ?? '';
  // A hidden label says nothing, but a row that waits behind "show more" is still a row.
  if (selector !== ':scope' && isHidden(node)) return '';
  return visibleText(node, exclude && new Set(exclude.flatMap((part) => selectAll(node, part))));
}
