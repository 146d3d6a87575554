import { SHADOW_STEP, selectAll, selectFirst, XPATH_PREFIX } from '@/lib/extract/select';
import { isLasting, isWhole, matchingOnly, type Root } from './acceptance';
import { labelledSteps } from './by-label';
import { COST, hooksOf } from './hooks';
import { ancestorsOf, type Path, toCss, xpathSteps } from './path';
import { rowSelector } from './row-selector';
import { cheapestPath, type Search, spelledPath } from './search';

const MOST_COPIES = 2;

/** A selector that matches `element` and nothing else in its document, or in `scope`. */
export function selectorFor(element: Element, scope?: Element): string {
  if (element === scope) return ':scope';
  const host = hostOf(element, scope);
  const within = host ? undefined : scope;
  const root = within ?? (element.getRootNode() as Root);
  const search: Search = { scope: within, sought: 'one', accept: matchingOnly([element], root, within) };
  const found = cheapestPath(element, search) ?? spelledPath([element], search);
  const css = found ? toCss(found.path) : toCss(spelledPath([element], { ...search, accept: isWhole })?.path ?? []);
  if (host) return selectorFor(host, scope) + SHADOW_STEP + css;
  if (found && isLasting(found)) return css;
  const labelled = byLabel(element, scope).map((selector) => ({
    selector,
    matches: selectAll(scope ?? element.ownerDocument, selector),
  }));
  const exact = labelled.find(({ matches }) => sameNodes(matches, [element]));
  // A page may show a table twice, as in two languages. Counting those is safer than counting rows.
  const [copied] = labelled.filter(
    ({ matches }) => !scope && matches.length <= MOST_COPIES && matches.includes(element),
  );
  const counted =
    copied && `${XPATH_PREFIX}(${copied.selector.slice(XPATH_PREFIX.length)})[${copied.matches.indexOf(element) + 1}]`;
  return exact?.selector ?? counted ?? css;
}

/** A selector that matches exactly these rows, and the rows that will join them. */
export function itemSelectorFor(items: Element[]): string | undefined {
  const [first] = items;
  if (!first) return undefined;
  const host = hostOf(first);
  if (!host) return rowSelector(items, first.ownerDocument);
  const hosts = [...new Set(items.flatMap((item) => hostOf(item) ?? []))];
  const outer = hosts.length === 1 ? selectorFor(host) : itemSelectorFor(hosts);
  const inner = rowSelector(
    items.filter((item) => hostOf(item) === host),
    first.getRootNode() as ShadowRoot,
  );
  const selector = outer && inner && outer + SHADOW_STEP + inner;
  if (!selector || selector.includes(XPATH_PREFIX)) return undefined;
  return sameNodes(selectAll(first.ownerDocument, selector), items) ? selector : undefined;
}

/** A selector whose first match inside each item is that item's target, and which matches nothing where it is null. */
export function fieldSelectorFor(targets: (Element | null)[], items: Element[]): string | undefined {
  const index = targets.findIndex(Boolean);
  const target = targets[index];
  const scope = items[index];
  if (!target || !scope) return undefined;
  let doubted = index;
  const reads = (selector: string): boolean => {
    const isWrong = (item: Element | undefined, at: number): boolean =>
      item !== undefined && selectFirst(item, selector) !== (targets[at] ?? null);
    if (isWrong(items[doubted], doubted)) return false;
    const wrong = items.findIndex(isWrong);
    if (wrong >= 0) doubted = wrong;
    return wrong < 0;
  };
  if (target === scope || hostOf(target, scope)) return [selectorFor(target, scope)].find(reads);

  // Where a row has several matches the first is right only by position, so a path that is alone in its row is better.
  const accept = (path: Path): boolean => reads(toCss(path));
  const isAlone = (path: Path): boolean => accept(path) && scope.querySelectorAll(toCss(path)).length === 1;
  const found = cheapestPath(target, { scope, sought: 'field', accept: isAlone });
  if (found && (isLasting(found) || target.matches('td, th'))) return toCss(found.path);
  const labelled = target.closest('tr') === scope ? undefined : byLabel(target, scope).find(reads);
  const search: Search = { scope, sought: 'field', accept };
  const best = labelled ? undefined : (cheapestPath(target, search) ?? spelledPath([target], search));
  const fallback =
    best && best.cost < (found?.cost ?? Number.POSITIVE_INFINITY) - COST.position ? best : (found ?? best);
  return labelled ?? (fallback && toCss(fallback.path));
}

/** The path whose first match in each holder is its target, however many follow it. */
export function firstMatchPath(targets: (Element | null)[], holders: Element[]): Path | undefined {
  const index = targets.findIndex(Boolean);
  const [target, scope] = [targets[index], holders[index]];
  if (!target || target === scope) return target ? [] : undefined;
  const accept = (path: Path): boolean =>
    holders.every((holder, at) => holder.querySelector(toCss(path)) === targets[at]);
  return cheapestPath(target, { scope, sought: 'field', accept })?.path;
}

function byLabel(target: Element, scope?: Element): string[] {
  const steps = labelledSteps(target, scope);
  const landmarks = ancestorsOf(target, scope)
    .flatMap((ancestor) => hooksOf(ancestor).filter(({ cost }) => cost <= COST.class))
    .slice(0, steps.length > 0 ? 3 : 0)
    .map((hook) => xpathSteps([{ tag: '*', hooks: [hook], child: false }]));
  return ['', ...landmarks].flatMap((landmark) => steps.map((step) => XPATH_PREFIX + landmark + step));
}

/** The host of the shadow root that holds the element, unless `scope` is in that root too. */
function hostOf(element: Element, scope?: Element): Element | undefined {
  const root = element.getRootNode();
  return root === scope?.getRootNode() ? undefined : (root as Partial<ShadowRoot>).host;
}

function sameNodes(found: Node[], wanted: Node[]): boolean {
  const set = new Set(wanted);
  return found.length === set.size && found.every((node) => set.has(node));
}
