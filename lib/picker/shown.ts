import { readRow } from '@/lib/extract/rows';
import { isElement, type Scope, selectFirst } from '@/lib/extract/select';
import { isHidden, visibleText } from '@/lib/extract/visible-text';
import type { Field } from '@/lib/model/field';
import type { Row } from '@/lib/model/record';

const MOST_INSPECTED = 200;

/** Whether a style sheet hides the element, which a plain fetch cannot know. */
export function isStyledAway(element: Element): boolean {
  const style = element.ownerDocument.defaultView?.getComputedStyle(element);
  return !isHidden(element) && (style?.display === 'none' || style?.visibility === 'hidden');
}

function styledAwayIn(element: Element): Set<Node> {
  const parts = element.firstElementChild
    ? [...element.querySelectorAll(':not(script, style, template, option, svg, svg *)')]
    : [];
  return new Set(parts.length > MOST_INSPECTED ? [] : parts.filter(isStyledAway));
}

export function shownText(element: Element): string {
  return visibleText(element, styledAwayIn(element));
}

/** A row as a check reads it, less the words that the user cannot see. */
export function readShownRow(scope: Scope, fields: Field[]): Row {
  const row = readRow(scope, fields);
  for (const { name, selector } of fields) {
    const node = selectFirst(scope, selector);
    if (!node || !isElement(node) || !node.firstElementChild) continue;
    const hidden = styledAwayIn(node);
    if (hidden.size > 0 && row[name] === visibleText(node)) row[name] = visibleText(node, hidden);
  }
  return row;
}
