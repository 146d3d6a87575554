import { t } from '@/lib/i18n/selectors';
import { CheckFailure } from '@/lib/model/failure';
import { selectByXPath } from './xpath';

export const XPATH_PREFIX = 'xpath:';
/** In a CSS selector, steps from a host into its open shadow root. */
export const SHADOW_STEP = ' >>> ';

export type Scope = Document | Element;

/** Every match of a CSS or `xpath:` selector. XPath can also give attributes and text. */
export function selectAll(scope: Scope, selector: string): Node[] {
  try {
    if (selector.startsWith(XPATH_PREFIX)) return selectByXPath(scope, selector.slice(XPATH_PREFIX.length));
    if (selector === ':scope') return [rootElement(scope)];
    const [first = '', ...inner] = selector.split(SHADOW_STEP);
    return inner.reduce(
      (hosts, step) => hosts.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(step) ?? [])]),
      first === ':scope' ? [rootElement(scope)] : [...scope.querySelectorAll(first)],
    );
  } catch {
    throw invalid(selector);
  }
}

export function selectFirst(scope: Scope, selector: string): Node | null {
  if (selector.startsWith(XPATH_PREFIX) || selector === ':scope' || selector.includes(SHADOW_STEP)) {
    return selectAll(scope, selector)[0] ?? null;
  }
  try {
    return scope.querySelector(selector);
  } catch {
    throw invalid(selector);
  }
}

export function selectElements(scope: Scope, selector: string): Element[] {
  return selectAll(scope, selector).filter(isElement);
}

export function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

function rootElement(scope: Scope): Element {
  return isElement(scope) ? scope : (scope.body ?? scope.documentElement);
}

function invalid(selector: string): CheckFailure {
  return new CheckFailure('selector', t('invalid', { selector }));
}
