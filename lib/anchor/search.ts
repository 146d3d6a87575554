import { COST, hooksOf, linkHook, positionHook } from './hooks';
import { ancestorsOf, type Hook, type Path, type Step, tagOf } from './path';

export interface Candidate {
  path: Path;
  cost: number;
}

export interface Search {
  /** Paths start below this element. Without it they may start anywhere. */
  scope?: Element;
  /** What the target stands for: itself alone, or every row of a list, whose place and identity say nothing. */
  sought: 'one' | 'rows' | 'field';
  accept(path: Path): boolean;
}

const ANONYMOUS_TAGS = new Set(['div', 'span', 'a', '*']);
const SINGULAR_TAGS = new Set(['h1', 'main', 'title']);
const HOOKS_TRIED = 5;
const LEVELS_TRIED = 12;
const MOST_TRIED = 600;

/** The path to `target` that `accept` takes and that is likeliest to last. */
export function cheapestPath(target: Element, search: Search): Candidate | undefined {
  const { scope, sought, accept } = search;
  const own = stepsFor(target, target, sought);
  // Most elements are found by a name of their own, and no longer path could cost less.
  const named = own.find((step) => step.hooks.length === 1 && stepCost(step) <= COST.class + 1 && accept([step]));
  if (named) return priced([named], scope);

  const lineage = [target, ...ancestorsOf(target, scope)];
  const options = lineage.map((element, level) =>
    level < LEVELS_TRIED
      ? stepsFor(element, target, sought)
      : // A landmark far up the tree is still worth starting from.
        hooksOf(element).flatMap((hook) => (hook.cost <= COST.class ? [stepWith(element, [hook])] : [])),
  );
  const tails = own.map((step): Path => [step]);
  for (const parent of options[1] ?? [])
    for (const step of own.slice(0, 4)) tails.push([parent, { ...step, child: true }]);

  const candidates = tails.map((tail) => priced(tail, scope));
  for (const tail of tails) {
    const rooted = tail.map((step) => ({ ...step, child: true }));
    const between = (level: number): Path => lineage.slice(tail.length, level).map(bareStep).reverse();
    if (scope) candidates.push(priced([...between(lineage.length), ...rooted], scope));
    for (let level = tail.length; level < options.length; level++) {
      for (const anchor of options[level]?.slice(0, tail.length === 1 ? undefined : 2) ?? []) {
        // The nearer the landmark, the less else can appear below it.
        candidates.push(priced([anchor, ...tail], scope, Math.min(level, 8) / 2));
        if (level > 1 && level < 5) candidates.push(priced([anchor, ...between(level), ...rooted], scope));
      }
    }
  }
  return candidates
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_TRIED)
    .find(({ path }) => accept(path));
}

/**
 * The last resort: every step from the scope or the root, with a position wherever all `targets` share it.
 * Leading steps are then dropped for as long as `accept` allows.
 */
export function spelledPath(targets: Element[], { scope, sought, accept }: Search): Candidate | undefined {
  const path: Path = [];
  let level: Element[] = targets;
  for (let first = level[0]; first && first !== scope; first = level[0]) {
    const { localName } = first;
    const named = hooksOf(first).find(({ css, cost }) => cost < COST.identity && level.every((at) => at.matches(css)));
    const position = positionHook(first);
    const isPlaced =
      (path.length > 0 || sought !== 'rows') &&
      first.parentNode?.firstElementChild !== first.parentNode?.lastElementChild &&
      !first.matches('body') &&
      level.every((at) => at.matches(position.css));
    const tag = level.every((at) => at.localName === localName) ? tagOf(first) : '*';
    const hooks = [...(named ? [named] : []), ...(isPlaced && named?.cost !== COST.id ? [position] : [])];
    if (named && accept([{ tag, hooks: [named], child: false }, ...path])) {
      return priced([{ tag, hooks: [named], child: false }, ...path], scope);
    }
    path.unshift({ tag, hooks, child: true });
    level = [...new Set(level.flatMap((at) => at.parentElement ?? []))];
  }
  if (!scope && path[0]) path[0].child = false;
  return accept(path) ? priced(path, scope) : undefined;
}

function stepsFor(element: Element, target: Element, sought: Search['sought']): Step[] {
  const isTarget = element === target;
  // A column's place is followed by its header, so it outlasts a class that only styles it.
  const isCell = element.matches('td, th');
  const isRow = sought === 'rows' && isTarget;
  const hooks = hooksOf(element)
    .filter(({ cost }) => (cost !== COST.identity || !isRow) && (cost < COST.styling || !isCell))
    .slice(0, isTarget ? HOOKS_TRIED : 3);
  const [best, second] = hooks;
  const link = sought === 'one' && !isTarget ? linkHook(element, target) : undefined;
  const sets = [...hooks.map((hook) => [hook]), []];
  if (best && second) sets.push([best, second]);
  if (link) sets.push(best ? [best, link] : [link]);
  if (!isRow && !element.matches('html, body')) sets.push([positionHook(element)]);
  const steps = sets.map((set) => stepWith(element, set));
  if (best && isTarget) steps.push({ tag: tagOf(element), hooks: [best], child: false });
  if (sought === 'field' && isTarget && isCell) {
    steps.push({ tag: '*', hooks: [positionHook(element)], child: false });
  }
  return steps.sort((a, b) => stepCost(a) - stepCost(b));
}

function stepWith(element: Element, hooks: Hook[]): Step {
  const isNamed = hooks.some(({ css }) => !css.startsWith(':'));
  return { tag: isNamed ? '*' : tagOf(element), hooks, child: false };
}

function bareStep(element: Element): Step {
  return { tag: tagOf(element), hooks: [], child: true };
}

function stepCost({ tag, hooks }: Step): number {
  if (hooks.length === 0) return ANONYMOUS_TAGS.has(tag) ? 7 : 4;
  return (
    hooks.reduce((sum, hook) => sum + hook.cost, tag === '*' ? 0.5 : 1) +
    (hooks[0]?.css[0] === ':' && tag === '*' ? 1 : 0)
  );
}

function priced(path: Path, scope: Element | undefined, distance = 0): Candidate {
  let cost = path.reduce((sum, step) => sum + stepCost(step), distance);
  // A path that names nothing is right by luck, and will match the next such element that the page gains.
  const namesSomething = path.some(
    ({ tag, hooks }) => SINGULAR_TAGS.has(tag) || hooks.some(({ css }) => css[0] !== ':'),
  );
  if (!namesSomething && !scope) cost += COST.position;
  const last = path.at(-1);
  if (last && last.hooks.length === 0 && ANONYMOUS_TAGS.has(last.tag) && !last.child) cost += COST.position;
  // A position means something only among the children of a known parent.
  for (const { hooks, child } of path) if (!child && hooks.some(({ css }) => css.startsWith(':nth'))) cost += 6;
  return { path, cost };
}
