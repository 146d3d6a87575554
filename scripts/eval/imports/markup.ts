import { isTraversal, parse, type Selector } from 'css-what';
import type { Step } from './originals';

/**
 * Markup in which a chain of selectors has two matches, and one near miss for each of its conditions: the same
 * elements with that condition broken.
 */
export function markupFor(steps: Step[], marker: () => string): string {
  const tokens = parse(steps.map(asCss).join(' '))[0] ?? [];
  const nearMisses = tokens.flatMap((token) => (isTraversal(token) ? [] : [tokens.filter((other) => other !== token)]));
  return [tokens, ...nearMisses, tokens].map((chain) => `<section>${nest(chain, marker)}</section>`).join('');
}

/** The CSS that describes the elements along a plain XPath. */
function asCss({ kind, argument }: Step): string {
  if (kind === 'css') return argument;
  return argument
    .replace(/^\(?\/\/|\)\[\d+\]$/g, '')
    .replace(/contains\(@(\w+), ?/g, '$1=')
    .replace(/@|\)/g, '')
    .replaceAll('/', ' > ');
}

function nest(tokens: Selector[], marker: () => string): string {
  const end = tokens.findIndex(isTraversal);
  const own = end < 0 ? tokens : tokens.slice(0, end);
  const tag = own.find((token) => token.type === 'tag')?.name ?? 'aside';
  const attributes = new Map<string, string>();
  let text = '';
  for (const token of own) {
    if (token.type === 'attribute')
      attributes.set(token.name, `${attributes.get(token.name) ?? ''} ${token.value}`.trim());
    if (token.type === 'pseudo' && token.name === 'contains') text = String(token.data).toUpperCase();
  }
  const element = (): string => {
    const inner = `${text} ${marker()} ${end < 0 ? '' : nest(tokens.slice(end + 1), marker)}`;
    const opening = [tag, ...[...attributes].map(([name, value]) => `${name}="${value}"`)].join(' ');
    return `<${opening}>${tag === 'table' ? `<tbody><tr><td>${inner}</td></tr></tbody>` : inner}</${tag}>`;
  };
  // The last element comes twice, which tells "first child" and "first match" from "every match".
  return end < 0 ? element() + element() : element();
}
