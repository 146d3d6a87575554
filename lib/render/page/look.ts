import { isElement, type Scope, selectAll, selectElements, selectFirst } from '@/lib/extract/select';
import type { Field } from '@/lib/model/field';
import type { Look } from '@/lib/model/render';
import { SUPPLIED } from '@/lib/model/supplied-fields';
import type { Recipe } from '@/lib/model/watch';
import { announcesLoading, looksUnfilled, saysLoading } from '../placeholder';
import { beat } from './beat';

/** Runs a frame, then reports how far the watched fields have come. */
export function look({ item, fields }: Recipe): Look {
  const activity = beat();
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const scopes: Scope[] = item ? selectElements(document, item) : [document];
  const selected = fields.filter(({ selector }) => selector !== SUPPLIED);
  const columns = selected.map((field) => scopes.map((scope) => fieldText(scope, field)));
  // A preset reads the whole page.
  if (selected.length < fields.length) columns.push([drawnText(document.body ?? document.documentElement)]);
  return {
    ...activity,
    requests: activity.requests + Number(document.readyState !== 'complete'),
    url: location.href,
    status: navigation?.responseStatus || 200,
    content: document.readyState === 'loading' ? 'placeholder' : contentOf(columns, scopes),
    rows: scopes.length,
    digest: digestOf(JSON.stringify(columns)),
  };
}

function contentOf(columns: string[][], scopes: Scope[]): Look['content'] {
  const isLoading = (texts: string[]): boolean =>
    texts.some(announcesLoading) || (texts.length > 0 && texts.every(saysLoading));
  if (columns.some(isLoading)) return 'placeholder';
  const unfilled = columns.filter((texts) => texts.every(looksUnfilled)).length;
  if (unfilled === columns.length) return 'nothing';
  const isBusy = scopes.some((scope) => isElement(scope as Node) && (scope as Element).closest('[aria-busy="true"]'));
  return unfilled > 0 || isBusy ? 'partial' : 'whole';
}

function fieldText(scope: Scope, { selector, attribute, type, all }: Field): string {
  const nodes = type === 'list' || all ? selectAll(scope, selector) : [selectFirst(scope, selector)];
  return nodes.map((node) => textOf(node, attribute)).join(' ');
}

function textOf(node: Node | null, attribute: string | undefined): string {
  if (!node || !isElement(node)) return node?.textContent?.trim() ?? '';
  if (attribute) return node.getAttribute(attribute) ?? '';
  if (node instanceof HTMLInputElement) return node.value;
  const text = drawnText(node);
  // A spinner that CSS has put away is no reason to wait.
  if ((announcesLoading(text) || saysLoading(text)) && !node.checkVisibility()) return '';
  return text || (node.shadowRoot?.textContent ?? node.getAttribute('content') ?? node.getAttribute('src') ?? '');
}

function drawnText(element: Element): string {
  // biome-ignore lint/performance/useDomNodeTextContent: what CSS shows is the point.
  return (element instanceof HTMLElement ? element.innerText : (element.textContent ?? '')).trim();
}

function digestOf(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return `${text.length} ${sum}`;
}
