import { visibleText } from '@/lib/extract/visible-text';
import { guessType } from '@/lib/normalise/guess-type';
import { COST, hooksOf } from '../hooks';
import { childrenOf, hasOwnText, holdsContent, leavesOf } from './leaves';

const MOST_UNITS = 40;
const FOR_SCREEN_READERS = /sr-only|visually-?hidden|screen-?reader|a11y/i;
const BLOCK = 'div, p, ul, ol, dl, table, section, h1, h2, h3, h4, h5, h6';

/**
 * The elements of a row that each hold one value. The same value has the same key in every row, whatever is wrapped
 * around it or missing beside it.
 */
export function unitsOf(row: Element): Map<string, Element[]> {
  const units = new Map<string, Element[]>();
  const visit = (element: Element, parentKey: string): void => {
    if (units.size >= MOST_UNITS || FOR_SCREEN_READERS.test(element.getAttribute('class') ?? '')) return;
    const key = element === row ? '' : keyOf(element, parentKey);
    if (isUnit(element)) {
      units.set(key, [...(units.get(key) ?? []), element]);
      if (!element.querySelector(BLOCK)) return;
    }
    for (const child of childrenOf(element.shadowRoot ?? element)) if (holdsContent(child)) visit(child, key);
  };
  visit(row, '');
  return units;
}

function keyOf(element: Element, parentKey: string): string {
  const name = hooksOf(element).find(({ cost, css }) => cost <= COST.stem && !css.startsWith('#'));
  return name ? `${parentKey.split(' ').at(-1)} ${name.css}` : `${parentKey}>${element.localName}`;
}

function isUnit(element: Element): boolean {
  if (isSplitAmount(element) || (/^h\d$/.test(element.localName) && leavesOf(element, 2).length === 1)) return true;
  if (!hasOwnText(element)) return false;
  const own = [...element.childNodes].flatMap((node) => (node.nodeType === node.TEXT_NODE ? node.textContent : []));
  return element.childElementCount === 0 || !/^[^\d:]*:\s*$/.test(own.join(''));
}

/** Shops put the symbol, the whole part and the cents in elements of their own. */
export function isSplitAmount(element: Element): boolean {
  if (element.childElementCount === 0 || element.childElementCount > 4) return false;
  const text = element.textContent?.replace(/\s+/g, '') ?? '';
  if (!/^(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3})?[\d.,'–-]{1,12}(?:\p{Sc}|\p{L}{2,3})?$/u.test(text)) return false;
  const parts = childrenOf(element).map((child) => visibleText(child));
  return parts.every((part) => part !== visibleText(element)) && guessType(visibleText(element)) === 'money';
}
