import { isHidden } from '@/lib/extract/visible-text';
import { ancestorsOf } from '../path';
import { columnHeaders } from '../table';
import { childrenOf } from './leaves';
import type { Likeness } from './likeness';
import { spread } from './sampling';

/** Among this many siblings of one kind, there is no need to look inside each. */
const PLAINLY_A_LIST = 40;
const LEVELS_CLIMBED = 8;
const LEVELS_NEXT_DOOR = 3;

/** Whether two elements could be entries of one list. */
export function arePeers(a: Element, b: Element, likeness: Likeness): boolean {
  if (a === b) return true;
  if (a.localName !== b.localName) return false;
  if (a.localName === 'tr') return areRowsAlike(a, b, likeness);
  const kind = likeness.kind(a, b);
  if (kind >= 0.5 && /^(?:li|article)$|-/.test(a.localName)) return true;
  const shape = likeness.shape(a, b);
  if (!a.className && !b.className) return shape >= 0.55;
  return kind >= 0.5 ? shape >= 0.85 - kind / 2 : shape >= 0.8 && (a.childElementCount > 0 || a.localName === 'li');
}

function areRowsAlike(a: Element, b: Element, likeness: Likeness): boolean {
  const [short, long] = a.childElementCount < b.childElementCount ? [a, b] : [b, a];
  const [fewer, more] = [short.childElementCount, long.childElementCount];
  // A heading or a note has a cell or two that span the table. Other short rows lie under a cell that reaches down.
  if (fewer > 2 || (fewer > 1 && (fewer === more || !short.querySelector(':scope > [colspan]')))) return true;
  return fewer === more && likeness.shape(a, b) >= 0.6;
}

/** The element and the siblings that are like it. */
export function siblingPeers(element: Element, likeness: Likeness, parent = element.parentNode): Element[] {
  // Hidden siblings count: they are the entries behind "show more".
  const siblings = childrenOf(parent ?? element).filter((sibling) => sibling.localName === element.localName);
  const isTwin = (sibling: Element): boolean =>
    sibling.className === element.className && sibling.childElementCount === element.childElementCount;
  const isLong = siblings.length >= PLAINLY_A_LIST && element.className !== '';
  const close = new Set(siblings.filter((at) => (isLong && isTwin(at)) || arePeers(element, at, likeness)));
  // The element in hand may be the odd one of its list, so its peers get a say as well.
  const witnesses = spread([...close], 3);
  return siblings.filter((at) => close.has(at) || witnesses.some((witness) => arePeers(witness, at, likeness)));
}

/** Peers that sit at the same place in other containers: the rows of a grid, or a list divided under headings. */
export function cousinPeers(element: Element, likeness: Likeness, within?: Element): Element[] {
  const line = ancestorsOf(element, within?.parentElement ?? undefined).slice(0, LEVELS_CLIMBED + 1);
  const top = line.pop();
  return top ? peersBelow([top], line, element, likeness).flat() : siblingPeers(element, likeness);
}

/** A run of the element's peers in a container next to its own. */
export function peersNextDoor(element: Element, likeness: Likeness): Element[] | undefined {
  const line = ancestorsOf(element).slice(0, LEVELS_NEXT_DOOR);
  return line
    .flatMap((home, level) => {
      const neighbours = [home.previousElementSibling, home.nextElementSibling].filter((at) => at !== null);
      const alike = neighbours.filter((at) => isSameContainer(home, at, likeness));
      return peersBelow(alike, line.slice(0, level), element, likeness);
    })
    .find((peers) => peers.length > 1 && likeness.shape(element, peers[0] as Element) > 0.7);
}

/** The element's peers in each container that is reached from `tops` by the same way down, given from its end. */
function peersBelow(tops: Element[], line: Element[], element: Element, likeness: Likeness): Element[][] {
  const containers = line.reduceRight(
    (above, model) => above.flatMap(childrenOf).filter((at) => at === model || isSameContainer(model, at, likeness)),
    tops,
  );
  return containers.map((container) => siblingPeers(element, likeness, container));
}

function isSameContainer(model: Element, other: Element, likeness: Likeness): boolean {
  if (likeness.kind(model, other) < 0.6 || isHidden(other) !== isHidden(model)) return false;
  if (model.localName !== 'table') return true;
  const [mine, theirs] = [model, other].map((table) => columnHeaders(table as HTMLTableElement).join());
  return mine === theirs && (mine !== '' || model.className !== '');
}
