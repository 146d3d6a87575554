import { KEPT_IN_PLACE } from '@/lib/extract/rendered-markup';
import { isElement, type Scope, selectElements, selectFirst } from '@/lib/extract/select';
import { SUPPLIED } from '@/lib/model/supplied-fields';
import type { Recipe } from '@/lib/model/watch';
import { parserWouldMove } from './misplaced';

const HOLDS_DATA = /^(?:head|script|meta|link|title|template|option|optgroup)$/;

/** The page as it is drawn: what CSS hides is marked `hidden`, and open shadow roots and typed values are written out. */
export function serialise(recipe: Recipe): string {
  const inert = document.implementation.createHTMLDocument();
  const clicked = clickedElements(recipe);

  function template(attribute: string, value: string): HTMLTemplateElement {
    const element = inert.createElement('template');
    element.setAttribute(attribute, value);
    return element;
  }

  function copyChildren(from: ParentNode, to: ParentNode): void {
    for (let child = from.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === child.TEXT_NODE) to.append((child as Text).data);
      if (!isElement(child)) continue;
      const wrapper = parserWouldMove(child) ? to.appendChild(template(KEPT_IN_PLACE, '')).content : to;
      wrapper.append(copy(child));
    }
  }

  function copy(element: Element): Element {
    const twin = inert.importNode(element, false);
    if (element instanceof HTMLInputElement)
      twin.setAttribute('value', element.type === 'password' ? '' : element.value);
    if (isHiddenByStyle(element)) {
      twin.setAttribute('hidden', '');
      // The user saw this label when they clicked it. Now that it is hidden, it says nothing.
      if (clicked.has(element)) return twin;
    }
    if (element.shadowRoot)
      copyChildren(element.shadowRoot, twin.appendChild(template('shadowrootmode', 'open')).content);
    if (!['style', 'noscript'].includes(element.localName)) copyChildren(element, twin);
    return twin;
  }

  return `${document.compatMode === 'BackCompat' ? '' : '<!doctype html>'}${copy(document.documentElement).outerHTML}`;
}

function isHiddenByStyle(element: Element): boolean {
  if (HOLDS_DATA.test(element.localName)) return false;
  const { display, visibility } = getComputedStyle(element);
  if (display === 'none' || visibility === 'visible' || visibility === '') return display === 'none';
  return [...element.children].every(isHiddenByStyle);
}

function clickedElements({ item, fields }: Recipe): Set<Node | null> {
  const scopes: Scope[] = item ? selectElements(document, item) : [document];
  const shownFields = fields.filter(
    ({ clicked, attribute, selector }) => clicked && !attribute && selector !== SUPPLIED,
  );
  return new Set(shownFields.flatMap(({ selector }) => scopes.map((scope) => selectFirst(scope, selector))));
}
