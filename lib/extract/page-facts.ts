import type { Extraction, Payload } from '@/lib/model/page';
import { isElement, selectFirst } from './select';

/** What a page says of itself. A parsed document would resolve its own links against the extension's address. */
export function pageFacts(
  document: Document,
  { url, contentLanguage }: Pick<Payload, 'url' | 'contentLanguage'>,
): Pick<Extraction, 'baseUrl' | 'locale' | 'canonicalUrl'> {
  const inHead = (selector: string, attribute: string): string | undefined =>
    document.head?.querySelector(selector)?.getAttribute(attribute) || undefined;
  const root = document.documentElement;
  const language =
    root.getAttribute('lang') ||
    root.getAttribute('xml:lang') ||
    inHead('meta[http-equiv="content-language" i]', 'content') ||
    contentLanguage;
  return {
    baseUrl: resolveLink(document.querySelector('base[href]')?.getAttribute('href'), url) ?? url,
    locale: language?.split(',')[0]?.trim(),
    canonicalUrl: inHead('link[rel="canonical" i]', 'href'),
  };
}

export function nextLink(document: Document, selector: string | undefined): string | undefined {
  const node = selector ? selectFirst(document, selector) : null;
  if (!node || !isElement(node)) return node?.textContent ?? undefined;
  const link = node.closest('[href]') ?? node.querySelector('a[href]');
  if (link?.matches('[aria-disabled="true"], [disabled], .disabled, .disabled > *')) return undefined;
  return link?.getAttribute('href') ?? undefined;
}

/** An absolute http(s) address without its fragment. */
export function resolveLink(link: string | null | undefined, base: string): string | undefined {
  if (!link?.trim() || !URL.canParse(link, base)) return undefined;
  const url = new URL(link, base);
  url.hash = '';
  return /^https?:$/.test(url.protocol) ? url.href : undefined;
}
