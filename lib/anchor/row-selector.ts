import { isLasting, isWhole, matchingOnly } from './acceptance';
import { type Step, toCss, toXPath } from './path';
import { filtersFor } from './row-filters';
import { type Candidate, cheapestPath, type Search, spelledPath } from './search';

/** A selector for exactly these rows of one document or shadow root. */
export function rowSelector(items: Element[], root: Document | ShadowRoot): string | undefined {
  const first = items[0] as Element;
  const exact = cheapestPath(first, { sought: 'rows', accept: matchingOnly(items, root) });
  if (exact && isLasting(exact)) return toCss(exact.path);

  // Headers, totals and adverts sit among the rows, so no path leaves them out: a filter must.
  const rows = new Set(items);
  const parents = new Set(items.map((item) => item.parentNode));
  const isStray = (element: Element): boolean => parents.has(element.parentNode) && !rows.has(element);
  const tolerating = (tolerated: (element: Element) => boolean): Candidate | undefined => {
    const search: Search = { sought: 'rows', accept: matchingOnly(items, root, undefined, tolerated) };
    return cheapestPath(first, search) ?? spelledPath(items, search);
  };
  const loose = tolerating(isStray) ?? tolerating(sharesPathWith(items));
  const matches = loose ? [...root.querySelectorAll(toCss(loose.path))] : [];
  const strays = matches.filter((match) => !rows.has(match));
  const filters = filtersFor(items, strays);
  if (!loose || !filters) return exact && toCss(exact.path);
  const last = loose.path.at(-1) as Step;
  const path = loose.path.with(-1, { ...last, hooks: [...last.hooks, ...filters] });
  return filters.every(({ css }) => css) ? toCss(path) : toXPath(path);
}

function sharesPathWith(items: Element[]): (element: Element) => boolean {
  const whole = spelledPath(items, { sought: 'rows', accept: isWhole });
  const css = whole && toCss(whole.path);
  return (element) => css !== undefined && element.matches(css);
}
