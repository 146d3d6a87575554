import type { PageFacts } from './claim';
import type { Node } from './json';
import { priceText } from './price-text';
import { isAside } from './regions';

const SCOPE = '[itemscope], [itemtype], [typeof]';
const PROPERTY = '[itemprop], [property]:not(head *)';
const WANTED =
  /^(?:name|url|sku|productID|gtin\d*|isbn|brand|manufacturer|offers?|offerDetails|hasVariant|(?:low)?[pP]rice(?:Currency|Specification|Type)?|currency|availability|itemCondition)$/;

function propertyValue(element: Element, property: string): unknown {
  const stated = ['content', 'value'].map((name) => element.getAttribute(name)).find(Boolean);
  const link = /^(?:url|availability|itemCondition|priceType)$/.test(property)
    ? (element.getAttribute('href') ?? element.getAttribute('resource'))
    : null;
  // Text is written for readers, so it follows the page's conventions and is marked as such.
  return stated ?? link ?? (/price$/i.test(property) ? { shown: priceText(element) } : element.textContent);
}

/** Microdata and RDFa as nodes like those of JSON-LD. Properties outside any scope make a node of their own. */
export function microdataOf({ document, heading }: PageFacts): Node[] {
  const nodes = new Map<Element | null, Node>();
  const nodeOf = (scope: Element | null): Node => {
    const type = scope ? (scope.getAttribute('itemtype') ?? scope.getAttribute('typeof')) : 'Offer';
    const node = nodes.get(scope) ?? { '@type': type, holdsHeading: heading && scope?.contains(heading) };
    nodes.set(scope, node);
    return node;
  };
  const nested = new Set<Node>();
  for (const element of document.querySelectorAll(PROPERTY)) {
    const names = (element.getAttribute('itemprop') ?? element.getAttribute('property') ?? '').split(/\s+/);
    const property = names.map((name) => name.replace(/^(?:schema|s|v):|^.*\//, '')).find((name) => WANTED.test(name));
    if (!property || isAside(element, heading)) continue;
    const owner = nodeOf(element.parentElement?.closest(SCOPE) ?? null);
    const child = element.matches(SCOPE) ? nodeOf(element) : undefined;
    if (child && /Product/.test(String(owner['@type']))) nested.add(child);
    const key = property.startsWith('offer') ? 'offers' : property;
    owner[key] ??= [];
    (owner[key] as unknown[]).push(child ?? propertyValue(element, property));
  }
  return [...nodes.values()].filter((node) => !nested.has(node));
}
