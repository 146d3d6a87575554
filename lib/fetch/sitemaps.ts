import { decode } from '@/lib/extract/decode';
import { limits } from '@/lib/model/limits';
import { canonicalUrl } from '@/lib/normalise/url';
import { readBody } from './body';
import { isSameSite } from './links';
import type { Network } from './network';

type Dates = Map<string, string>;

/** The `lastmod` dates in sitemaps. Each sitemap is read once in the object's life. */
export class Sitemaps {
  private readonly dates = new Map<string, Promise<Dates>>();

  constructor(private readonly network: Network) {}

  /** A sitemap is only a hint: when it cannot be read there is no date, and the page itself is asked. */
  async dateOf(sitemapUrl: string, pageUrl: string): Promise<string | undefined> {
    const dates = this.dates.get(sitemapUrl) ?? this.read(sitemapUrl).catch((): Dates => new Map());
    this.dates.set(sitemapUrl, dates);
    return (await dates).get(canonicalUrl(pageUrl, pageUrl) ?? pageUrl);
  }

  private async read(rootUrl: string): Promise<Dates> {
    const { readSitemap } = await import('@/lib/extract/sitemap');
    const mayLeadTo = (url: string): boolean => isSameSite(rootUrl, url);
    const dates: Dates = new Map();
    // A set visits what is added to it during the loop, and each address once.
    const sitemapUrls = new Set([rootUrl]);
    for (const url of sitemapUrls) {
      const reply = await this.network.send({ url, mayLeadTo });
      if (reply === 'not-modified') continue;
      const { payload } = reply;
      const isGzip = payload.bytes[0] === 0x1f && payload.bytes[1] === 0x8b;
      const bytes = isGzip ? await readBody(gunzip(payload.bytes)) : payload.bytes;
      const { pages, sitemaps } = readSitemap(decode({ ...payload, bytes }));
      for (const page of pages) if (page.lastmod) dates.set(canonicalUrl(page.url, url) ?? page.url, page.lastmod);
      for (const child of sitemaps) {
        if (sitemapUrls.size < limits.pagesPerList && URL.canParse(child.url) && mayLeadTo(child.url)) {
          sitemapUrls.add(child.url);
        }
      }
    }
    return dates;
  }
}

function gunzip(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
}
