import { isElement } from '@/lib/extract/select';
import { isHidden, visibleText } from '@/lib/extract/visible-text';

const LONGEST_LABEL = 40;
const LEVELS_CLIMBED = 3;
const NEVER_A_LABEL = new Set('script style template noscript svg select button'.split(' '));
const LABEL_TAGS = new Set('dt th label legend'.split(' '));

export interface Label {
  /** Without its closing colon. */
  text: string;
  /** The element or text node that says it. */
  node: Node;
  /** The markup or a colon says that this is a label. Otherwise it is just the short text that comes before. */
  explicit: boolean;
}

/** The label beside or above an element, looking no further out than `scope`. Column headers are in `table.ts`. */
export function labelOf(element: Element, scope?: Element): Label | undefined {
  const node = declaredLabel(element) ?? nodeBefore(element, scope);
  if (!node || (node.textContent?.length ?? 0) > LONGEST_LABEL * 20) return undefined;
  const written = visibleText(node).replace(/\s+/g, ' ');
  const text = written.replace(/\s?[:：]$/, '');
  if (text.length > LONGEST_LABEL || !/\p{L}{2}|\p{Lo}/u.test(text)) return undefined;
  const explicit = text !== written || isMarkedAsLabel(node);
  return explicit || !/\d/.test(text) ? { text, node, explicit } : undefined;
}

function declaredLabel(element: Element): Node | undefined {
  const id = element.getAttribute('aria-labelledby')?.split(/\s+/)[0];
  return (id ? element.ownerDocument.getElementById(id) : (element as HTMLInputElement).labels?.[0]) ?? undefined;
}

function nodeBefore(element: Element, scope: Element | undefined): Node | undefined {
  let current: Element | null = element;
  for (let level = 0; current && current !== scope && level <= LEVELS_CLIMBED; level++) {
    // The row above is another entry, not a label.
    if (current.localName === 'tr' || current.localName === 'li') return undefined;
    for (let node = current.previousSibling; node; node = node.previousSibling) if (saysSomething(node)) return node;
    current = current.parentElement;
  }
  return undefined;
}

function saysSomething(node: Node): boolean {
  if (isElement(node) ? NEVER_A_LABEL.has(node.localName) || isHidden(node) : node.nodeType !== node.TEXT_NODE) {
    return false;
  }
  return /[\p{L}\p{N}]/u.test(node.textContent ?? '');
}

function isMarkedAsLabel(node: Node): boolean {
  return isElement(node) && (LABEL_TAGS.has(node.localName) || /label/i.test(node.getAttribute('class') ?? ''));
}
