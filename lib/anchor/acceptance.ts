import { COST } from './hooks';
import { type Path, toCss } from './path';
import type { Candidate } from './search';

export type Root = Document | ShadowRoot | Element;

/** Accepts a path that matches every target and no other element, but for those that are `tolerated`. */
export function matchingOnly(
  targets: Element[],
  root: Root,
  scope?: Element,
  tolerated?: (element: Element) => boolean,
): (path: Path) => boolean {
  const wanted = new Set(targets);
  const isRival = (element: Element): boolean => !wanted.has(element) && !tolerated?.(element);
  // Whatever refuted one path tends to refute the next, which spares a search of the whole page.
  const rivals: Element[] = [];
  const missed: Element[] = [];
  return (path) => {
    const css = toCss(path);
    if (!scope && (rivals.some((rival) => rival.matches(css)) || missed.some((one) => !one.matches(css)))) return false;
    const matches = new Set(root.querySelectorAll(css));
    const miss = targets.find((target) => !matches.has(target));
    if (miss) missed.unshift(miss);
    const others = [...matches].filter(isRival);
    rivals.unshift(...others.slice(0, 1), ...others.slice(1).slice(-1));
    return !miss && others.length === 0;
  };
}

/** Accepts only a path that starts at the root or the scope. */
export function isWhole([first]: Path): boolean {
  return first?.tag === 'html' || first?.child === true;
}

/** Whether it rests on names alone, and not on positions or classes that a restyling would change. */
export function isLasting({ path, cost }: Candidate): boolean {
  return (
    cost < 2 * COST.position &&
    path.every(({ hooks }) => hooks.every((hook) => hook.cost < COST.styling)) &&
    path.some(({ hooks }) => hooks.length > 0)
  );
}
