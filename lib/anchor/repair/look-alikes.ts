import type { FieldAnchor, Print } from '@/lib/model/anchors';
import { ancestorsWithin, firstChildren, markupNames, printOf, type Reading, textOf } from './print';
import { parentOf, textsBeside, walkTexts } from './texts';

const MOST_LOOK_ALIKES = 10;
const MOST_NEARBY = 60;
const MOST_NAMESAKES = 100;
const MOST_FOREIGN_TEXTS = 8;
const ENTRY_TAGS = new Set(['li', 'tr', 'article']);

/**
 * The elements that would be taken for this one if it were deleted: the selector's other matches, what stands beside
 * it, its counterparts in the neighbouring rows or cards, and others of its class.
 */
export function lookAlikesOf(element: Element, otherMatches: Element[], reading: Reading): Print[] {
  const { row, attribute } = reading;
  const found = [
    ...otherMatches,
    ...beside(element, row),
    ...namesakes(element, reading),
    ...counterparts(element, row),
  ];
  const isBlank = textOf(element, attribute) === '';
  return [...new Set(found)]
    .filter((other) => !other.contains(element) && !element.contains(other) && (isBlank || textOf(other, attribute)))
    .slice(0, row ? MOST_LOOK_ALIKES / 2 : MOST_LOOK_ALIKES)
    .map((other) => printOf(other, reading));
}

/** What belongs to the other elements of its row, or to those near it on the page. */
export function foreignTo(element: Element, row?: Element): FieldAnchor['foreign'] {
  const sides = row ? (['before', 'after'] as const) : [];
  const texts = sides.flatMap((side) => textsBeside(element, side, MOST_FOREIGN_TEXTS, row));
  return { names: foreignNames(element, row), texts };
}

function foreignNames(element: Element, row?: Element): string[] {
  const ancestors = ancestorsWithin(element, row);
  const nearby = row ? [row] : ancestors.slice(0, 2);
  for (const parent of nearby) {
    if (parent !== element && nearby.length < MOST_NEARBY) nearby.push(...firstChildren(parent, 12));
  }
  const own = new Set([element, ...ancestors, ...firstChildren(element)].flatMap(markupNames));
  return [...new Set(nearby.filter((other) => other !== row).flatMap(markupNames))].filter((name) => !own.has(name));
}

/** Whether the element is in the first of a run of entries, as the latest post or release is. */
export function leadsEntries(element: Element): boolean {
  const entry = [element, ...ancestorsWithin(element).slice(0, 4)].find((level) =>
    [level.previousElementSibling, level.nextElementSibling].some((other) => other && areEntries(level, other)),
  );
  const previous = entry?.previousElementSibling;
  return entry !== undefined && !(previous && areEntries(entry, previous));
}

function areEntries(first: Element, second: Element): boolean {
  return (
    first.localName === second.localName &&
    first.classList[0] === second.classList[0] &&
    first.firstElementChild?.localName === second.firstElementChild?.localName &&
    (ENTRY_TAGS.has(first.localName) || (first.classList.length > 0 && first.childElementCount > 0))
  );
}

function beside(element: Element, row: Element | undefined): Element[] {
  const found = element === row ? [] : [element.nextElementSibling, element.previousElementSibling];
  for (const direction of element === row ? [] : (['after', 'before'] as const)) {
    walkTexts(element, direction, row, (_, node) => found.push(parentOf(node)) > 0);
  }
  return found.filter((other) => other !== null);
}

function counterparts(element: Element, row: Element | undefined): Element[] {
  const chain = [element, ...ancestorsWithin(element, row).slice(0, 5)];
  return chain.slice(1).flatMap((ancestor, level) =>
    [ancestor.nextElementSibling, ancestor.previousElementSibling].flatMap((sibling) => {
      const start = sibling?.localName === ancestor.localName ? sibling : undefined;
      return chain.slice(0, level + 1).reduceRight(counterpartIn, start) ?? [];
    }),
  );
}

function counterpartIn(parent: Element | undefined, model: Element): Element | undefined {
  const ofTag = (holder: Element | null | undefined): Element[] =>
    holder ? firstChildren(holder, 20).filter((child) => child.localName === model.localName) : [];
  const children = ofTag(parent);
  return children[ofTag(model.parentElement).indexOf(model)] ?? children[0];
}

/** Others with its tag and first class: those that say the same, and the first few. */
function namesakes(element: Element, { row, attribute }: Reading): Element[] {
  const name = element.classList[0];
  const scope = row ?? element.ownerDocument;
  const all = name ? scope.getElementsByClassName(name) : scope.getElementsByTagName(element.localName);
  const others: Element[] = [];
  for (let index = 0; index < MOST_NAMESAKES && all[index]; index++) others.push(all[index] as Element);
  const says = (one: Element): string | null | undefined =>
    attribute || one.localName === 'input'
      ? textOf(one, attribute)
      : one.firstChild?.nodeValue?.trim() || (one.childElementCount < 4 && one.textContent?.trim()) || undefined;
  const own = says(element);
  const copies = others.filter((other) => other !== element && own && says(other) === own);
  return [...copies.slice(0, 2), ...(name || others.length < 6 ? others.slice(0, 3) : [])];
}
