import { isHidden } from '../visible-text';

const ASIDE =
  /related|recommend|up-?sell|cross-?sell|x-?sell|similar|also-?(?:like|bought|viewed)|recently|suggest|sponsor|accessor(?:y|ies)-|bought-?together|best-?seller|carousel|mini-?(?:cart|basket|bag)|cart-?(?:drawer|dropdown|preview|notification)|(?:^|[ _-])(?:footer|breadcrumbs?|megamenu|cookie|newsletter)(?:$| )/;
const HIDING_CLASS =
  /(?:^| )(?:hidden|hide|d-none|is-hidden|u-hidden|invisible|ng-hide|[a-z]{1,4}-hidden|no-display)(?: |$)/;
const SHOWN_WHEN_WIDE = /(?:^| )(?:d-(?:sm|md|lg|xl)-(?!none)|(?:sm|md|lg|xl):(?:block|flex|inline|grid))/;
const NOT_TEXT = /^(?:script|style|template|noscript|svg|iframe|select|textarea|dialog)$/;

/** The names that a page's author gave an element, as lower-case words. */
export function namesOf(element: Element): string {
  const names = ['class', 'id', 'data-testid', 'data-test', 'data-price-type'].map(
    (name) => element.getAttribute(name) ?? '',
  );
  return names
    .join(' ')
    .replace(/(?<=[a-z])(?=[A-Z])|_+/g, '-')
    .toLowerCase();
}

export function isAsideItself(element: Element): boolean {
  return /^(?:nav|footer)$/.test(element.localName) || ASIDE.test(element.localName) || ASIDE.test(namesOf(element));
}

/** The element and its ancestors, up to but without the first that holds the heading. */
export function branchOf(element: Element, heading: Element | undefined): Element[] {
  const branch: Element[] = [];
  let node: Element | null = element;
  for (; node && node.localName !== 'body' && !node.contains(heading ?? null); node = node.parentElement)
    branch.push(node);
  return branch;
}

/** Whether an element lies among other products or in the site's furniture. */
export function isAside(element: Element, heading: Element | undefined): boolean {
  return branchOf(element, heading).some(isAsideItself);
}

/** Without style sheets, only the customary class names tell what is hidden. */
export function looksHidden(element: Element): boolean {
  if (NOT_TEXT.test(element.localName) || isHidden(element)) return true;
  const classes = element.getAttribute('class') ?? '';
  return HIDING_CLASS.test(classes) && !SHOWN_WHEN_WIDE.test(classes);
}
