import { isElement, type Scope, selectElements, selectFirst } from '@/lib/extract/select';
import type { Field } from '@/lib/model/field';
import { SUPPLIED } from '@/lib/model/supplied-fields';

// A selector that is being typed is often not valid yet. Here it matches nothing; the preview says what is wrong.

export function elementsOf(page: Document, selector: string): Element[] {
  try {
    return selectElements(page, selector);
  } catch {
    return [];
  }
}

export function isOnPage({ selector, detail }: Field): boolean {
  return selector !== SUPPLIED && !detail;
}

export function matchOf(scope: Scope, field: Field): Element | undefined {
  try {
    const node = isOnPage(field) ? selectFirst(scope, field.selector) : null;
    return (node && !isElement(node) ? (node.parentElement ?? (node as Attr).ownerElement) : node) ?? undefined;
  } catch {
    return undefined;
  }
}
