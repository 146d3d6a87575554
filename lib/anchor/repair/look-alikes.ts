import type { Print } from '@/lib/model/anchors';
import { ancestorsWithin, firstChildren, markupNames, printOf, type Reading, textOf } from './print';
import { parentOf, walkTexts } from './texts';

const MOST_LOOK_ALIKES = 10;
const MOST_FOREIGN_NAMES = 8;
const MOST_NEARBY = 20;
const MOST_COPIES = 20;
const RARE = 5;
const SHOW_TEXT = 4;

const ENTRY_TAGS = new Set(['li', 'tr', 'article']);

/**
 * The elements that would be taken for this one if it were deleted: the selector's other matches, what stands beside
 * it, its copies, its counterparts in the neighbouring rows or cards, and others of its class.
 */
export function lookAlikesOnPage(element: Element, otherMatches: Element[], reading: Reading): Print[] {
  const found = [
    ...otherMatches,
    ...beside(element),
    ...copies(element),
    ...counterparts(element).slice(0, 3),
    ...namesakes(element),
  ];
  return apartFrom(element, found, reading)
    .slice(0, MOST_LOOK_ALIKES)
    .map((other) => printOf(other, reading));
}

/** In a row, only a neighbour with the same tag could be. The rest are told by their names and texts. */
export function lookAlikesInRow(element: Element, otherMatches: Element[], reading: Reading): Print[] {
  const found = [...otherMatches, ...beside(element, reading.row)].filter(
    (other) => other.localName === element.localName,
  );
  return apartFrom(element, found, reading)
    .slice(0, 2)
    .map((other) => printOf(other, reading));
}

function apartFrom(element: Element, others: Element[], { attribute }: Reading): Element[] {
  const isBlank = textOf(element, attribute) === '';
  return [...new Set(others)].filter(
    (other) => !other.contains(element) && !element.contains(other) && (isBlank || textOf(other, attribute)),
  );
}

/** The classes and ids of the other elements near it. */
export function foreignNames(element: Element, row?: Element): string[] {
  const ancestors = ancestorsWithin(element, row);
  const nearby = [...ancestors, ...(row ? [row] : [])].slice(0, 2);
  for (const parent of nearby) {
    if (parent !== element && nearby.length < MOST_NEARBY) nearby.push(...firstChildren(parent, 12));
  }
  const own = new Set([element, ...ancestors, ...firstChildren(element)].flatMap(markupNames));
  return [...new Set(nearby.filter((other) => other !== row).flatMap(markupNames))]
    .filter((name) => !own.has(name))
    .slice(0, MOST_FOREIGN_NAMES);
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

function beside(element: Element, row?: Element): Element[] {
  const found = [element.nextElementSibling, element.previousElementSibling];
  for (const direction of ['after', 'before'] as const) {
    walkTexts(element, direction, row, (_, node) => found.push(parentOf(node)) > 0);
  }
  return found.filter((other) => other !== null);
}

function counterparts(element: Element): Element[] {
  const chain = [element, ...ancestorsWithin(element).slice(0, 5)];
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

/** The first few others with its first class, or with its tag if that is a rare one. */
function namesakes(element: Element): Element[] {
  const name = element.classList[0];
  const scope = element.ownerDocument;
  const all = name ? scope.getElementsByClassName(name) : scope.getElementsByTagName(element.localName);
  return name || !all[RARE] ? [0, 1, 2].flatMap((index) => all[index] ?? []) : [];
}

/** Other places where the page says the same, those built like this one first. */
function copies(element: Element): Element[] {
  const { ownerDocument: document, localName } = element;
  if (localName === 'input') return [...document.getElementsByName(element.getAttribute('name') ?? '')].slice(0, 3);
  const walker = document.createTreeWalker(element, SHOW_TEXT);
  let text = '';
  while (!text && walker.nextNode()) text = walker.currentNode.nodeValue?.trim() ?? '';
  const all = document.body?.textContent ?? '';
  if (!text || all.indexOf(text) === all.lastIndexOf(text)) return [];
  const found: Element[] = [];
  const everywhere = document.createTreeWalker(document.body, SHOW_TEXT);
  while (found.length < MOST_COPIES && everywhere.nextNode()) {
    const { data, parentElement } = everywhere.currentNode as Text;
    const isCopy = data.length >= text.length && data.length < text.length + 200 && data.trim() === text;
    if (isCopy && parentElement && !element.contains(parentElement)) found.push(parentElement);
  }
  const isAlike = (other: Element): number =>
    Number(other.localName === localName && other.className === element.className);
  return found.sort((a, b) => isAlike(b) - isAlike(a)).slice(0, 3);
}
