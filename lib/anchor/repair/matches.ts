import { isElement, type Scope, selectAll, selectFirst } from '@/lib/extract/select';
import type { Anchors, FieldAnchor } from '@/lib/model/anchors';
import type { Field } from '@/lib/model/field';
import type { Recipe } from '@/lib/model/watch';
import { ancestorsWithin, type Reading } from './print';

/** The rows that the quick test looks at, which are all that a partly parsed page is sure to have. */
export const FIRST_ROWS = 3;

/** The element that a field reads, or that holds the attribute or text which its XPath gives. */
export function hitOf(scope: Scope, { selector }: Pick<Field, 'selector'>): Element | undefined {
  const node = selectFirst(scope, selector);
  return node ? ownerOf(node) : undefined;
}

export function hitsOf(scope: Scope, { selector }: Field): Element[] {
  return selectAll(scope, selector).flatMap((node) => ownerOf(node) ?? []);
}

export function partOf(scope: Scope, { selector }: Field): FieldAnchor['part'] {
  const node = selectFirst(scope, selector);
  if (!node || isElement(node)) return undefined;
  if (node.nodeType === node.ATTRIBUTE_NODE) return node.nodeName;
  const siblings = [...(node.parentNode?.childNodes ?? [])];
  const isAlone = siblings.every((other) => other === node || isElement(other) || !other.textContent?.trim());
  return isAlone ? '#text' : '#part';
}

export function readingOf({ attribute, part }: Pick<FieldAnchor, 'attribute' | 'part'>, row?: Element): Reading {
  return { attribute: part && !part.startsWith('#') ? part : attribute, row };
}

/** A field's anchor, unless the field or its list has been edited since it was learned. */
export function anchorFor(field: Field, recipe: Recipe, anchors: Anchors | undefined): FieldAnchor | undefined {
  return anchors?.item === recipe.item ? ownAnchor(field, anchors) : undefined;
}

export function ownAnchor(field: Field, anchors: Anchors | undefined): FieldAnchor | undefined {
  const anchor = anchors?.fields[field.name];
  return anchor?.selector === field.selector && anchor.attribute === field.attribute ? anchor : undefined;
}

export function readsMany(field: Field): boolean {
  return field.all === true || field.type === 'list';
}

/** Whether a selector goes by where its element stands, so that it will find whatever comes to stand there. */
export function isPositional(selector: string): boolean {
  return /:(?:nth|first|last)-|\[\d+\]|last\(\)|-sibling::|[+~](?!=)/.test(selector) || !/[.#[]/.test(selector);
}

function ownerOf(node: Node): Element | undefined {
  return (isElement(node) ? node : ((node as Partial<Attr>).ownerElement ?? node.parentElement)) ?? undefined;
}

/** An element with its counterparts in the entries beside its own, for a field that reads every match. */
export function fellowsOf(element: Element, scope?: Element): Element[] {
  const kindOf = (one: Element): string => `${one.localName}.${one.classList[0] ?? ''}`;
  let steps = [element];
  for (const holder of [...ancestorsWithin(element, scope), ...(scope ? [scope] : [])].slice(0, 3)) {
    const found = steps.reduce(
      (parents, step) =>
        parents.flatMap((parent) => [...parent.children].filter((one) => kindOf(one) === kindOf(step))),
      [holder],
    );
    if (found.length > 1) return found;
    steps = [holder, ...steps];
  }
  return [element];
}
