import { holds } from './json-filter';
import type { Segment, Selector, SingularSegment } from './json-path-syntax';
import { childrenOf, isObject, type Json } from './json-value';

type Pick = Segment['node'] | Selector;

/**
 * Follows a parsed path from `start`. The parser's own evaluator is not used: it parses the path again for every row,
 * and runs `match()` on a backtracking engine.
 */
export function follow(segments: (Segment | SingularSegment)[], start: Json, root: Json = start): Json[] {
  let values = [start];
  for (const { type, node } of segments) {
    const found: Json[] = [];
    for (const value of values) (type === 'DescendantSegment' ? pickBelow : pick)(node, value, root, found);
    values = found;
  }
  return values;
}

function pickBelow(node: Pick, value: Json, root: Json, found: Json[]): void {
  pick(node, value, root, found);
  for (const child of childrenOf(value)) pickBelow(node, child, root, found);
}

function pick(node: Pick, value: Json, root: Json, found: Json[]): void {
  switch (node.type) {
    case 'MemberNameShorthand':
    case 'NameSelector':
      if (isObject(value) && Object.hasOwn(value, node.value)) found.push(value[node.value] as Json);
      break;
    case 'IndexSelector': {
      const element = Array.isArray(value) ? value.at(node.value) : undefined;
      if (element !== undefined) found.push(element);
      break;
    }
    case 'BracketedSelection':
      for (const selector of node.selectors) pick(selector, value, root, found);
      break;
    case 'SliceSelector':
      if (Array.isArray(value)) for (const element of slice(value, node)) found.push(element);
      break;
    case 'WildcardSelector':
      for (const child of childrenOf(value)) found.push(child);
      break;
    case 'FilterSelector':
      for (const child of childrenOf(value)) if (holds(node.value, { current: child, root, follow })) found.push(child);
  }
}

function slice(array: Json[], { start, end, step }: Extract<Selector, { type: 'SliceSelector' }>): Json[] {
  const stride = step ?? 1;
  if (stride === 0) return [];
  // Counting from the other end, index i becomes -1 - i.
  const bound = (index: number | null): number | undefined =>
    index === null ? undefined : stride > 0 ? index : ~index;
  return (stride > 0 ? array : array.toReversed()).slice(bound(start), bound(end)).filter((_, at) => at % stride === 0);
}
