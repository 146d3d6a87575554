import { t } from '@/lib/i18n/sources';
import { wrongFormat } from './wrong-format';
import { parseXml } from './xml-document';

export interface SitemapEntry {
  url: string;
  lastmod?: string | undefined;
}

/** A sitemap lists `pages`; a sitemap index lists further `sitemaps`. */
export function readSitemap(text: string): { pages: SitemapEntry[]; sitemaps: SitemapEntry[] } {
  const root = parseXml(text, t('aSitemap')).documentElement;
  if (root.localName === 'urlset') return { pages: entriesOf(root), sitemaps: [] };
  if (root.localName === 'sitemapindex') return { pages: [], sitemaps: entriesOf(root) };
  throw wrongFormat(text, t('aSitemap'), t('notSitemap'));
}

function entriesOf(root: Element): SitemapEntry[] {
  const entries: SitemapEntry[] = [];
  for (let entry = root.firstElementChild; entry; entry = entry.nextElementSibling) {
    const url = childText(entry, 'loc');
    if (url) entries.push({ url, lastmod: childText(entry, 'lastmod') });
  }
  return entries;
}

function childText(entry: Element, name: string): string | undefined {
  return [...entry.children].find((child) => child.localName === name)?.textContent?.trim() || undefined;
}
