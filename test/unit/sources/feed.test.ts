// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { readFeed } from '@/lib/extract/feed';
import { failure, recipe } from './recipe';

const read = (text, own = {}) => readFeed(text, recipe(undefined, own, 'feed').fields);
const rss = (items) => `<?xml version="1.0"?>\n<rss version="2.0"><channel><title>News</title>${items}</channel></rss>`;
const entry = {
  id: 'n1',
  title: 'Fish & chips',
  link: 'https://example.org/1',
  published: '2026-03-01T10:00:00Z',
  summary: 'One\nTwo',
  author: 'The desk',
};

const formats = {
  RSS: rss(`<item><media:title xmlns:media="urn:m">Photo</media:title><guid isPermaLink="false">n1</guid><title>Fish &amp; chips</title>
    <link> https://example.org/1 </link><pubDate>2026-03-01T10:00:00Z</pubDate><author>The desk</author>
    <description><![CDATA[<p>One</p><script>x()</script><p>Two</p>]]></description></item>`),
  RDF: `<rdf:RDF xmlns:rdf="urn:rdf" xmlns="http://purl.org/rss/1.0/" xmlns:dc="urn:dc"><channel/><item rdf:about="n1">
    <title>Fish &amp;amp; chips</title><link>https://example.org/1</link><dc:date>2026-03-01T10:00:00Z</dc:date>
    <dc:creator>The desk</dc:creator><description>One&lt;br&gt;Two</description></item></rdf:RDF>`,
  Atom: `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://example.org/"><entry><id>n1</id><title>Fish &amp; chips</title>
    <link rel="edit" href="/edit"/><link href="1"/><updated>2026-04-01T00:00:00Z</updated><published>2026-03-01T10:00:00Z</published>
    <author><name>The desk</name><uri>/desk</uri></author>
    <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>One</p><p>Two</p></div></content></entry></feed>`,
  JSON: JSON.stringify({
    items: [
      {
        id: 'n1',
        title: entry.title,
        url: entry.link,
        date_published: entry.published,
        content_html: '<p>One<p>Two',
        authors: [{ name: 'The desk' }],
      },
    ],
  }),
};

test.each(Object.entries(formats))('%s gives the same entry', (_, text) => expect(read(text)).toEqual([entry]));

test('an entry with no id is known by its link, then its title', () => {
  const ids = read(rss('<item><link>/a</link><title>A</title></item><item><title>B</title></item>')).map(
    ({ id }) => id,
  );
  expect(ids).toEqual(['/a', 'B']);
});

test('a feed with no entries is empty', () => expect(read(rss(''))).toEqual([]));

test('fields of the user’s own are read in the entry', () => {
  const text = rss(
    '<item xmlns:g="urn:g"><title>A</title><g:price>5 EUR</g:price><category>x</category><enclosure url="/f"/></item>',
  );
  expect(read(text, { price: 'g:price', topic: 'category', file: 'enclosure/@url' })).toMatchObject([
    { title: 'A', price: '5 EUR', topic: 'x', file: '/f' },
  ]);
});

describe('ill-formed as feeds often are', () => {
  const item = '<item><title>A</title></item>';
  test.each([
    ['space first', `\n\n ${rss(item)}`, { title: 'A' }],
    ['a warning first', `<br /><b>Warning</b>: deprecated\n${rss(item)}`, { title: 'A' }],
    ['a script last', `${rss(item)}<script>count()</script>`, { title: 'A' }],
    [
      'bare ampersands',
      rss('<item><title>R&D < 5</title><link>/a?b=1&copy=2</link></item>'),
      { title: 'R&D < 5', link: '/a?b=1&copy=2' },
    ],
    ['HTML entities', rss('<item><title>caf&eacute; &#8211; &what;</title></item>'), { title: 'café – &what;' }],
    ['control characters', rss('<item><title>A\u0008&#2;B</title></item>'), { title: 'AB' }],
    ['an undeclared prefix', rss('<item><dc:creator>Desk</dc:creator></item>'), { author: 'Desk' }],
    [
      'unescaped HTML',
      rss('<item><description>One<br>Two <img src=a.png></description></item>'),
      { summary: 'One\nTwo' },
    ],
  ])('%s', (_, text, expected) => expect(read(text)).toMatchObject([expected]));
});

test.each([
  ['cut short', rss('<item><title>A</title></item><item><title>B</title></item>').slice(0, -30), /cut short/],
  ['a web page', '<!doctype html><html><body>Busy</body></html>', /web page, not a feed/],
  ['other XML', '<error>busy</error>', /not an RSS/],
  ['other JSON', '{"error":"busy"}', /not an RSS/],
])('%s is a failure, not a shorter feed', (_, text, message) => {
  expect(() => read(text)).toThrow(failure('format', message));
});
