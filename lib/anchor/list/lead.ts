import { isHidden, visibleText } from '@/lib/extract/visible-text';
import { childrenOf, leavesOf } from './leaves';
import type { Likeness } from './likeness';
import { arePeers, siblingPeers } from './peers';

/**
 * The whole list, when the element belongs to one whose first entry is featured in a wrapper of its own, just before
 * the wrapper of the rest. The wrappers are styled differently, so the entries themselves must bear one name.
 */
export function ledList(element: Element, likeness: Likeness): Element[] | undefined {
  const home = element.parentElement;
  const [name] = element.classList;
  if (!home || !name || leavesOf(element, 2).length < 2) return undefined;
  const isLead = home.childElementCount === 1;
  const [front, back] = isLead ? [home, home.nextElementSibling] : [home.previousElementSibling, home];
  const lead = front?.childElementCount === 1 ? front.firstElementChild : null;
  // A heading before the rest would make them a list of their own, such as "Related".
  const second = back && childrenOf(back).find((child) => leavesOf(child, 1).length > 0);
  if (!front || !back || !lead || !second || isHidden(front) !== isHidden(back)) return undefined;
  if (![lead, second].every((entry) => entry.classList[0] === name) || !arePeers(lead, second, likeness)) {
    return undefined;
  }
  const rest = siblingPeers(second, likeness);
  // Pages repeat the first entry on its own for narrow screens.
  const isCopy = visibleText(lead) === visibleText(second);
  return rest.length > 1 && !isCopy ? [lead, ...rest] : undefined;
}
