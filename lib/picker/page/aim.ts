import { childrenOf, leavesOf } from '@/lib/anchor/list/leaves';
import { isSplitAmount } from '@/lib/anchor/list/units';
import { parentAcrossShadow } from '@/lib/anchor/path';
import { isElement } from '@/lib/extract/select';
import { visibleText } from '@/lib/extract/visible-text';
import { MINUTE } from '@/lib/model/time';
import { guessType } from '@/lib/normalise/guess-type';
import { menuTarget } from '@/lib/platform/picker/menu-target';
import type { Opening } from '../protocol';
import { isStyledAway } from '../shown';
import { isInView } from './marks';

const MOST_STOPS = 20_000;

const hasText = (element: Element): boolean => leavesOf(element, 1).length > 0;

/** The element that someone means by pointing at `target`; nothing for the page's bare background. */
export function aimAt(target: Element, point?: { x: number; y: number }): Element | undefined {
  if (target.matches('img, input, iframe')) return target;
  const cell = target.closest('td');
  if (cell && !hasText(cell)) return cell;
  // Cards are often covered by an empty link.
  const under = !hasText(target) && point ? target.ownerDocument.elementsFromPoint(point.x, point.y) : [];
  let element: Element | null = under.find(hasText) ?? target;
  while (element && !hasText(element)) element = parentAcrossShadow(element);
  while (element?.parentElement && isFragment(element, element.parentElement)) element = element.parentElement;
  return element && !element.matches('html, body') ? element : undefined;
}

/** A piece of an amount, or one of several labels that CSS shows in turn. */
function isFragment(element: Element, parent: Element): boolean {
  if (parent.childElementCount > 4 || parent.matches('body, tr, ul, ol')) return false;
  const isUnderstudy = (other: Element): boolean =>
    other.localName === element.localName && isStyledAway(other) && hasText(other);
  return (
    isSplitAmount(parent) ||
    (parent.childElementCount > 1 && childrenOf(parent).every((other) => other === element || isUnderstudy(other)))
  );
}

/** The element that the context menu was opened on, as well as it can be told. */
export function rightClicked({ elementId }: NonNullable<Opening['menu']>): Element | undefined {
  const noted = globalThis.fieldwatchRightClick;
  const exact =
    menuTarget(elementId) ?? (noted && Date.now() - noted.at < 5 * MINUTE ? noted.element.deref() : undefined);
  const target = exact ?? inFocusedControl() ?? atCaret();
  return target && aimAt(target);
}

/** A right click leaves the caret in the text under the pointer. */
function atCaret(selection: Selection | null | undefined = getSelection()): Element | undefined {
  const node = selection?.anchorNode;
  if (!node || !isElement(node)) return node?.parentElement ?? undefined;
  const root = (node.childNodes[selection.anchorOffset] as Element | undefined)?.shadowRoot;
  return atCaret((root as { getSelection?(): Selection | null } | undefined)?.getSelection?.() ?? null) ?? node;
}

/** On a link or a button it moves the focus instead. When the link is a whole card, its price is the best guess. */
function inFocusedControl(): Element | undefined {
  const caret = atCaret();
  const link = document.activeElement?.closest('a, button');
  if (!link || (caret && link.contains(caret))) return undefined;
  const leaves = leavesOf(link, 12);
  return leaves.find((leaf) => guessType(visibleText(leaf)) === 'money') ?? leaves[0] ?? link;
}

/** For the keyboard: the next or previous piece of text, or the first on screen. */
export function stepFrom(current: Element | undefined, direction: 1 | -1): Element | undefined {
  const stops = leavesOf(current?.ownerDocument.body ?? document.body, MOST_STOPS);
  if (!current) return stops.find(isInView);
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const at = stops.indexOf(current);
  const onward =
    at < 0
      ? stops.filter((stop) => !current.contains(stop) && current.compareDocumentPosition(stop) & side)
      : direction > 0
        ? stops.slice(at + 1)
        : stops.slice(0, at);
  return (direction > 0 ? onward : onward.reverse()).find((stop) => stop.checkVisibility());
}
