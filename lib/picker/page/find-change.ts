import { leavesOf } from '@/lib/anchor/list/leaves';
import { readRow } from '@/lib/extract/rows';
import { visibleText } from '@/lib/extract/visible-text';
import { fieldLabel } from '@/lib/format/value';
import type { Field } from '@/lib/model/field';
import type { RawText } from '@/lib/model/record';
import { digitsOf } from '../digits';
import { elementsOf, isOnPage, matchOf } from '../matches';
import type { Whereabouts } from '../protocol';
import type { Mark } from './marks';

const MOST_SEARCHED = 5000;

/** The row and the fields of a change, as the page is now; nothing when they are not there. */
export function findChange(page: Document, { item, fields, key, raw, changed }: Whereabouts): Mark[] {
  const keyFields = fields.filter((field) => key.includes(field.name) && isOnPage(field));
  const rows = item && keyFields.length > 0 ? elementsOf(page, item) : [];
  const row = rows.find((candidate) => isRecord(candidate, keyFields, raw));
  if (item && !row) return [];
  const wanted = fields.filter(({ name, tracked }) => (changed.length > 0 ? changed.includes(name) : tracked && !row));
  const marks = wanted.flatMap((field): Mark[] => {
    const element = isOnPage(field) ? matchOf(row ?? page, field) : saying(page, raw[field.name]);
    return element ? [{ element, kind: 'field', label: fieldLabel(field.name) }] : [];
  });
  return row ? [...marks, { element: row, kind: marks.length > 0 ? 'row' : 'field' }] : marks;
}

function isRecord(row: Element, keyFields: Field[], raw: Whereabouts['raw']): boolean {
  const cells = readRow(row, keyFields);
  // A link's query may hold a token that differs on every load.
  const essence = (text: unknown, { type }: Field): string =>
    (type === 'url' ? String(text).replace(/[?&](?:utm_\w+|\w*(?:sid|session\w*|token))=[^&]*/gi, '') : String(text))
      .replace(/\s+/g, ' ')
      .toLowerCase();
  return keyFields.every((field) => essence(cells[field.name], field) === essence(raw[field.name], field));
}

/** A preset's field has no selector, so it is looked for by what it says. Structured data spells amounts its own way. */
function saying(page: Document, written: RawText | undefined): Element | undefined {
  if (typeof written !== 'string') return undefined;
  const essence = (text: string): string =>
    digitsOf(text) ?? (text.split('\n', 1)[0] ?? '').replace(/^.*\/|\P{L}/gu, '').toLowerCase();
  const sought = essence(written);
  const shown = sought
    ? leavesOf(page.body, MOST_SEARCHED).filter(
        (leaf) => essence(visibleText(leaf)) === sought && leaf.checkVisibility(),
      )
    : [];
  return shown.find((leaf) => !leaf.closest('del, s, nav, footer')) ?? shown[0];
}
