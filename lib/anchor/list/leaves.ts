import { isElement } from '@/lib/extract/select';
import { isHidden } from '@/lib/extract/visible-text';

export const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
const WORDLESS = new Set('script style template noscript svg select iframe'.split(' '));

export function holdsContent(element: Element): boolean {
  return !WORDLESS.has(element.localName) && !isHidden(element);
}

export function childrenOf(parent: ParentNode): Element[] {
  const children: Element[] = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) children.push(child);
  return children;
}

export function hasOwnText(element: Element): boolean {
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (!isElement(node) && node.nodeType === node.TEXT_NODE && /[\p{L}\p{N}]/u.test((node as Text).data)) return true;
  }
  return false;
}

/** The first `most` elements that have words of their own, in the order they are read. */
export function leavesOf(root: Element, most: number): Element[] {
  const leaves: Element[] = [];
  const visit = (element: Element): void => {
    if (hasOwnText(element)) leaves.push(element);
    let child = (element.shadowRoot ?? element).firstElementChild;
    for (; child && leaves.length < most; child = child.nextElementSibling) if (holdsContent(child)) visit(child);
  };
  visit(root);
  return leaves;
}
