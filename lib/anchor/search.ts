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

const ANONYMOUS_TAGS = new Set(['div', 'span', '*']);
const SINGULAR_TAGS = new Set(['h1', 'main', 'title']);
const HOOKS_TRIED = 5;
const LEVELS_TRIED = 12;

/** The path to `target` that `accept` takes and that is likeliest to last. */
export function cheapestPath(target: Element, search: Search): Candidate | undefined {
  const { scope, sought, accept } = search;
  const lineage = [target, ...ancestorsOf(target, scope)];
  const options = lineage.slice(0, LEVELS_TRIED).map((element, level) => stepsFor(element, level, sought));
  // A landmark far up the tree is still worth starting from.
  for (const element of lineage.slice(LEVELS_TRIED)) {
    options.push(hooksOf(element).flatMap((hook) => (hook.cost <= COST.class ? [stepWith(element, [hook])] : [])));
  }
  const [own = [], parents = []] = options;
  const tails = own.map((step) => [step]);
  for (const parent of parents) for (const step of own) tails.push([parent, { ...step, child: true }]);

  const paths: Path[] = [...tails];
  for (const tail of tails) {
    const [first, ...rest] = tail as [Step, ...Step[]];
    const rooted = [{ ...first, child: true }, ...rest];
    const between = (level: number): Path => lineage.slice(tail.length, level).map(bareStep).reverse();
    if (scope) paths.push([...between(lineage.length), ...rooted]);
    const isPlain = tail.length === 1 || first.hooks.length < 2;
    for (let level = isPlain ? 1 : options.length; level < options.length; level++) {
      if (level < tail.length) continue;
      for (const anchor of options[level]?.slice(0, tail.length === 1 ? undefined : 3) ?? []) {
        paths.push([anchor, ...tail]);
        if (level > 1 && level < 5) paths.push([anchor, ...between(level), ...rooted]);
      }
    }
  }
  const ranked = paths.map((path) => priced(path, scope)).sort((a, b) => a.cost - b.cost);
  return ranked.find(({ path }) => accept(path));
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

function stepsFor(element: Element, level: number, sought: Search['sought']): Step[] {
  const isRow = sought === 'rows' && level === 0;
  const hooks = hooksOf(element)
    .filter(({ cost }) => cost !== COST.identity || !isRow)
    .slice(0, level === 0 ? HOOKS_TRIED : 3);
  const [best, second] = hooks;
  const link = sought === 'one' && level > 0 ? linkHook(element) : undefined;
  const sets = [...hooks.map((hook) => [hook]), []];
  if (best && second) sets.push([best, second]);
  if (link) sets.push(best ? [best, link] : [link]);
  if (!isRow && !element.matches('html, body')) sets.push([positionHook(element)]);
  const steps = sets.map((set) => stepWith(element, set));
  if (best && level === 0) steps.push({ tag: tagOf(element), hooks: [best], child: false });
  if (sought === 'field' && level === 0 && element.matches('td, th')) {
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

function priced(path: Path, scope: Element | undefined): Candidate {
  let cost = path.reduce((sum, step) => sum + stepCost(step), 0);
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
