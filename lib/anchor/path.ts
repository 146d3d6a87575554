import { XPATH_PREFIX } from '@/lib/extract/select';

/** One test of an element in both selector languages. The lower its cost, the longer it is expected to hold. */
export interface Hook {
  css: string;
  xpath: string;
  cost: number;
}

export interface Step {
  tag: string;
  hooks: Hook[];
  /** Whether it is a child of the step before, or of the scope, and not just any descendant. */
  child: boolean;
}

export type Path = Step[];

export function toCss(path: Path): string {
  const css = path.map(({ tag, hooks, child }) => {
    const tests = hooks.map((hook) => hook.css).join('');
    return `${child ? '> ' : ''}${tag === '*' && /^[#.[]/.test(tests) ? '' : tag}${tests}`;
  });
  return `${path[0]?.child ? ':scope ' : ''}${css.join(' ')}`;
}

/** The steps alone, to follow a `.` or another expression. */
export function xpathSteps(path: Path): string {
  return path
    .map(({ tag, hooks, child }) => `${child ? '/' : '//'}${tag}${hooks.map(({ xpath }) => `[${xpath}]`).join('')}`)
    .join('');
}

export function toXPath(path: Path, tail = ''): string {
  return `${XPATH_PREFIX}${path[0]?.child ? '.' : ''}${xpathSteps(path)}${tail}`;
}

/** XPath 1.0 has no escapes. */
export function xpathString(text: string): string {
  if (!text.includes('"')) return `"${text}"`;
  return `concat("${text.replaceAll('"', `", '"', "`)}")`;
}

/** The text that XPath's `normalize-space()` gives, which leaves no-break spaces alone. */
export function xpathText(node: Node): string {
  return (node.textContent ?? '').replace(/[ \t\r\n]+/g, ' ').replace(/^ | $/g, '');
}

export function tagOf(element: Element): string {
  return /^[a-z][a-z\d-]*$/.test(element.localName) ? element.localName : '*';
}

/** The ancestors of an element, nearest first, up to but without `scope`. */
export function ancestorsOf(element: Element, scope?: Node): Element[] {
  const ancestors: Element[] = [];
  for (let at = element.parentElement; at && at !== scope; at = at.parentElement) ancestors.push(at);
  return ancestors;
}

/** Like `contains`, but also looks into shadow roots. */
export function holds(outer: Element, inner: Element): boolean {
  const { host } = inner.getRootNode() as Partial<ShadowRoot>;
  return outer.contains(inner) || (host !== undefined && holds(outer, host));
}

export function parentAcrossShadow(element: Element): Element | null {
  return element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host ?? null;
}
