// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFeed } from '@/lib/extract/feed';
import { readJson } from '@/lib/extract/json';
import { readSitemap } from '@/lib/extract/sitemap';
import { readXml } from '@/lib/extract/xml';
import { CheckFailure } from '@/lib/model/failure';
import { failure, recipe } from './recipe';

const rates = `<?xml version="1.0"?><Rates xmlns="urn:rates"><next href="/2"/>
  <Rate code="USD"><Value>1.08</Value><x:Note xmlns:x="urn:x">firm</x:Note></Rate>
  <Rate code="GBP"><Value>0.85</Value></Rate></Rates>`;

test.each([
  ['xpath://Rate', 'xpath:@code', 'xpath:Value'],
  ['/Rates/Rate', '@code', './Value/text()'],
  ['//r:Rate', '@code', 'xpath:r:Value'],
  ['Rates > Rate', { selector: ':scope', attribute: 'code' }, 'Value'],
])('%s reads through a default namespace', (item, code, value) => {
  expect(readXml(rates, recipe(item, { code, value }), { next: 'next' })).toEqual({
    rows: [
      { code: 'USD', value: '1.08' },
      { code: 'GBP', value: '0.85' },
    ],
    next: '/2',
  });
});

test('a document that was cut short is not read as the part that is whole', () => {
  const read = (text) => readXml(text, recipe('feed', { id: '@id' })).rows;
  expect(read('<all><feed id="1"></feed><feed id="2"></feed></all>')).toHaveLength(2);
  expect(() => read('<all><feed id="1"></feed><feed id="2">')).toThrow(failure('format', /cut short/));
});

test('a sitemap gives pages, and an index gives sitemaps', () => {
  const namespaces = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="urn:i"';
  const pages = `<urlset ${namespaces}><url><image:image><image:loc>/i.png</image:loc></image:image>
    <loc> https://example.org/a?x=1&y=2 </loc><lastmod>2026-01-02</lastmod></url><url><loc>/b</loc></url></urlset>`;
  expect(readSitemap(pages).pages).toEqual([
    { url: 'https://example.org/a?x=1&y=2', lastmod: '2026-01-02' },
    { url: '/b' },
  ]);
  expect(readSitemap(`<sitemapindex ${namespaces}><sitemap><loc>/s.xml</loc></sitemap></sitemapindex>`)).toEqual({
    pages: [],
    sitemaps: [{ url: '/s.xml' }],
  });
  expect(() => readSitemap(rates)).toThrow(failure('format', /not a sitemap/));
});

test('any mix of fragments gives rows or a named failure', () => {
  const fragments = `<rss>|</rss>|<channel>|</channel>|<item>|</item>|<title>|</title>|<a:b c:d="e">|<![CDATA[|]]>|<!--|&|&#0;|<|"|'|\\| xmlns:a=""|{|}|[|]|:|,|x=|JSON.parse(|/*|1`;
  const text = fc.array(fc.constantFrom(...fragments.split('|')), { maxLength: 14 }).map((parts) => parts.join(''));
  const any = recipe(undefined, { a: 'a' });
  const readers = [
    (source) => readFeed(`<rss><channel><item><title>${source}</title></item></channel></rss>`, []),
    (source) => readXml(source, any).rows,
    (source) => readJson(`<script>${source}</script>`, any, { embedded: 'script' }).rows,
  ];
  fc.assert(
    fc.property(text, fc.constantFrom(...readers), (source, read) => {
      try {
        return Array.isArray(read(source));
      } catch (error) {
        return error instanceof CheckFailure;
      }
    }),
    { seed: 4, numRuns: 600 },
  );
});
