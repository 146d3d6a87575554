import { fieldSelectorFor } from '../selector';
import type { Column } from './table-columns';

const IDENTIFYING = /^(?:id|data-(?:.*[-_])?(?:id|sku|key))$/;
const PARTS_TRIED = 20;

/** An id that the page's code gives each row, for lists whose rows look alike. One that only counts the rows is no id. */
export function identityColumn(rows: Element[], sample: Element[]): Column[] {
  const [first] = sample;
  for (const part of first ? [first, ...first.querySelectorAll('*')].slice(0, PARTS_TRIED) : []) {
    for (const attribute of part.getAttributeNames().filter((name) => IDENTIFYING.test(name))) {
      const carrier = (row: Element): Element | null =>
        part === first ? row : row.querySelector(`${part.localName}[${attribute}]`);
      const ids = rows.map((row) => carrier(row)?.getAttribute(attribute));
      const numbers = ids.map((id) => Number(id?.replace(/\D/g, '')));
      const countsRows =
        numbers.every((number, index) => number === (numbers[0] ?? 0) + index) && (numbers[0] ?? 0) < 2;
      if (countsRows || !ids.every(Boolean) || new Set(ids).size < rows.length) continue;
      const targets = sample.map(carrier);
      const selector = fieldSelectorFor(targets, sample);
      if (selector) return [{ selector, targets, attribute }];
    }
  }
  return [];
}
