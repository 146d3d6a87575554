import { isElement } from '@/lib/extract/select';

const UNREAD = new Set('script style template noscript head svg iframe option'.split(' '));
const TEXT_NODE = 3;
const SNIPPET_LENGTH = 60;
/** Bounds every walk, so that its cost does not grow with the page. */
const MOST_STEPS = 150;
const HEADING = /^(?:h[1-6]|caption|legend)$/;

type Direction = 'before' | 'after';

export function isUnread(element: Element): boolean {
  return UNREAD.has(element.localName);
}

/** The parent, or the host of a shadow root. */
export function parentOf(node: Node): Element | null {
  return node.parentElement ?? (node.parentNode as Partial<ShadowRoot> | null)?.host ?? null;
}

/** The start of a text node, or '' when it is only spacing and punctuation. */
export function snippetOf(node: Node): string {
  const text = node.nodeType === TEXT_NODE ? (node as Text).data.trim() : '';
  return text && /[\p{L}\p{N}\p{S}]/u.test(text) ? shortened(text) : '';
}

export function shortened(text: string, length = SNIPPET_LENGTH): string {
  const start = text.trim().slice(0, length * 4);
  return (/\s\s|[^\S ]/.test(start) ? start.replace(/\s+/g, ' ') : start).slice(0, length).trimEnd();
}

/** Calls `take` with the text nodes beyond `start`, nearest first, until it has had enough. */
export function walkTexts(
  start: Node,
  direction: Direction,
  scope: Node | undefined,
  take: (snippet: string, node: Node) => boolean,
  steps = MOST_STEPS,
): void {
  const forward = direction === 'after';
  let node: Node | null = start;
  let mayEnter = start === scope;
  for (let step = 0; step < steps; step++) {
    let next: Node | null = mayEnter ? (forward ? node.firstChild : node.lastChild) : null;
    while (!next && node && node !== scope) {
      next = forward ? node.nextSibling : node.previousSibling;
      if (!next) node = parentOf(node);
    }
    if (!next) return;
    node = next;
    mayEnter = isElement(node) && !isUnread(node);
    const snippet = mayEnter ? '' : snippetOf(node);
    if (snippet && take(snippet, node)) return;
  }
}

export function textsBeside(element: Element, direction: Direction, count: number, scope?: Element): string[] {
  const texts: string[] = [];
  if (element !== scope) walkTexts(element, direction, scope, (snippet) => texts.push(snippet) >= count);
  return texts;
}

export function textsWithin(element: Element, count: number): string[] {
  const texts: string[] = [];
  walkTexts(element, 'after', element, (snippet) => texts.push(snippet) >= count);
  return texts;
}

/** The start of an element's text, without reading the rest. */
export function leadingText(element: Element, length = SNIPPET_LENGTH): string {
  let text = '';
  const root = element.shadowRoot ?? element;
  walkTexts(root, 'after', root, (snippet) => {
    text += text ? ` ${snippet}` : snippet;
    return text.length >= length;
  });
  return text.slice(0, length).trimEnd();
}

/** The heading of the section that an element is in. */
export function headingOver(element: Element): string {
  let steps = MOST_STEPS / 3;
  for (let level: Element | null = element; level; level = parentOf(level)) {
    for (let other = level.previousElementSibling; other && steps-- > 0; other = other.previousElementSibling) {
      const heading = headingIn(other, level);
      if (heading) return leadingText(heading);
    }
  }
  return '';
}

/** A heading is often wrapped, but one inside a block like our own belongs to that block. */
function headingIn(block: Element, own: Element): Element | undefined {
  if (HEADING.test(block.localName)) return block;
  if (block.className && block.className === own.className) return undefined;
  let inner = block.firstElementChild;
  if (inner && !HEADING.test(inner.localName)) inner = inner.firstElementChild;
  const standsAlone = block.childElementCount === 1 || block.localName === 'header';
  return inner && standsAlone && HEADING.test(inner.localName) ? inner : undefined;
}
