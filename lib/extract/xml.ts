import type { Field } from '@/lib/model/field';
import type { Row } from '@/lib/model/record';
import type { Recipe } from '@/lib/model/watch';
import { readRows, refuseEmptyRows } from './rows';
import { isElement, selectFirst, XPATH_PREFIX } from './select';
import { parseXml } from './xml-document';

const LOOKS_LIKE_XPATH = /^(?:[/@(]|\.\.?(?:\/|$)|[\w:.*-]+(?:\/|\[@|\[\d)|[\w-]+\()/;
const LITERAL_OR_PREFIX = /"[^"]*"|'[^']*'|(?<![\w.-])([a-z_][\w.-]*):(?=[a-z_*])/gi;

export function readXml(
  text: string,
  { item, fields }: Recipe,
  options: { next?: string | undefined } = {},
): { rows: Row[]; next?: string | undefined } {
  const document = parseXml(text);
  const link = options.next ? selectFirst(document, xmlSelector(document, options.next)) : null;
  const address = link && isElement(link) ? link.getAttribute('href') : null;
  const rows = readRows(document, { item: item && xmlSelector(document, item), fields: xmlFields(document, fields) });
  return {
    rows: refuseEmptyRows(rows, fields),
    next: (address ?? link?.textContent)?.trim() || undefined,
  };
}

export function xmlFields(document: Document, fields: Field[]): Field[] {
  return fields.map((field) => ({ ...field, selector: xmlSelector(document, field.selector) }));
}

/** In XML a path needs no `xpath:`, and a prefix that the document does not declare stands for its default namespace. */
function xmlSelector(document: Document, selector: string): string {
  const isDeclared = (prefix = ''): boolean => prefix === 'xml' || document.lookupNamespaceURI(prefix) !== null;
  const path = selector.startsWith(XPATH_PREFIX) ? selector.slice(XPATH_PREFIX.length) : selector;
  const isPrefixedName = /^[\w.-]+:[\w.-]+$/.test(path) && isDeclared(path.split(':')[0]);
  if (path === selector && !isPrefixedName && !LOOKS_LIKE_XPATH.test(path)) return selector;
  return (
    XPATH_PREFIX + path.replace(LITERAL_OR_PREFIX, (token, prefix) => (prefix && !isDeclared(prefix) ? '' : token))
  );
}
