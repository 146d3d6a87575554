import { usableLocale } from '@/lib/normalise/locale';
import { cleanText } from '@/lib/normalise/text';
import { visibleText } from '../visible-text';
import type { PageFacts } from './claim';
import { findHeading } from './heading';

export function metaContent(document: Document, ...names: string[]): string | undefined {
  for (const name of names) {
    const content = document
      .querySelector(`meta[property="${name}" i], meta[name="${name}" i]`)
      ?.getAttribute('content');
    if (content?.trim()) return cleanText(content);
  }
  return undefined;
}

export function addressOf(text: string | null | undefined, base?: URL): URL | undefined {
  return text && URL.canParse(text, base) ? new URL(text, base) : undefined;
}

export function pageFacts(document: Document, url: string): PageFacts {
  const fetched = addressOf(url);
  const own = [document.querySelector('link[rel="canonical"]')?.getAttribute('href'), metaContent(document, 'og:url')];
  const titles = [metaContent(document, 'og:title', 'twitter:title'), cleanText(document.title)].flatMap(
    (title) => title || [],
  );
  const heading = findHeading(document, titles);
  return {
    document,
    heading,
    locale: usableLocale(document.documentElement.lang || metaContent(document, 'og:locale')),
    addresses: [fetched, ...own.map((address) => addressOf(address, fetched))].filter(
      (address) => address !== undefined,
    ),
    titles: heading ? [cleanText(visibleText(heading)), ...titles] : titles,
  };
}

/** Whether a link leads to this same page, perhaps to another variant of it. */
export function isOwnAddress(link: string | null | undefined, { addresses }: PageFacts): boolean {
  const path = (address: URL): string => address.pathname.replace(/\/$/, '');
  const target = addressOf(link, addresses[0]);
  return target !== undefined && addresses.some((address) => path(address) === path(target));
}
