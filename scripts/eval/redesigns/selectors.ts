import { fieldSelectorFor, itemSelectorFor, selectorFor } from '@/lib/anchor/selector';

/** A way of writing selectors: the picker's, or one of those that watches from other tools come with. */
export interface Style {
  one(element: Element): string | undefined;
  rows(items: Element[]): string | undefined;
  inRows(targets: (Element | null)[], items: Element[]): string | undefined;
}

type Step = (element: Element) => string;

const byClass: Step = (element) =>
  element.localName + [...element.classList].map((name) => `.${CSS.escape(name)}`).join('');
const byPosition: Step = (element) => `${element.localName}:nth-child(${placeOf(element, () => true)})`;
const byXPath: Step = (element) =>
  `${element.localName}[${placeOf(element, (other) => other.localName === element.localName)}]`;

export const STYLES: Record<string, Style> = {
  picker: { one: (element) => selectorFor(element), rows: itemSelectorFor, inRows: fieldSelectorFor },
  classes: {
    one: (element) => shortest(element, (path) => element.ownerDocument.querySelector(path) === element),
    rows: (items) =>
      shortest(items[0] as Element, (path) => items[0]?.ownerDocument.querySelectorAll(path).length === items.length),
    inRows: (targets, items) =>
      shortest(targets[0] as Element, (path) => items[0]?.querySelector(path) === targets[0], items[0]),
  },
  positions: pathStyle(byPosition, ' > ', '', ':scope > '),
  xpath: pathStyle(byXPath, '/', 'xpath:/', 'xpath:./'),
};

function pathStyle(step: Step, separator: string, fromRoot: string, fromRow: string): Style {
  const path = (element: Element, scope?: Element): string => lineOf(element, scope).map(step).join(separator);
  return {
    one: (element) => fromRoot + path(element),
    rows: ([first]) => first && fromRoot + path(first.parentElement as Element) + separator + first.localName,
    inRows: ([target], [row]) => (target === row ? ':scope' : fromRow + path(target as Element, row)),
  };
}

function shortest(element: Element, accept: (path: string) => boolean, scope?: Element): string | undefined {
  const steps = lineOf(element, scope).map(byClass);
  return steps.map((_, length) => steps.slice(-length - 1).join(' > ')).find(accept);
}

function lineOf(element: Element | null, scope?: Element): Element[] {
  return element && element !== scope ? [...lineOf(element.parentElement, scope), element] : [];
}

function placeOf(element: Element, counts: (other: Element) => boolean): number {
  return [...(element.parentElement?.children ?? [element])].filter(counts).indexOf(element) + 1;
}
