// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { draftOf, watchesOf } from './read';

const summary = async (content) => {
  const { watches, skipped } = await draftOf(content);
  return [watches.map(({ watch: { name, url, tags, everySeconds } }) => [name, url, tags, everySeconds]), skipped];
};

describe('a table', () => {
  const clean = 'Name,URL,Tags,Interval\nCafé,https://a.example/menu,food,2 h\nMap,"https://b.example/@1,2;3",,daily\n';
  const semicolons =
    'Name;URL;Tags;Interval\nCafé;https://a.example/menu;food;2 h\nMap;"https://b.example/@1,2;3";;daily\n';

  test.each([
    ['clean', clean],
    ['with a byte-order mark', `\uFEFF${clean}`],
    ['with CRLF', clean.replaceAll('\n', '\r\n')],
    ['with CR alone', clean.replaceAll('\n', '\r')],
    ['in a code fence', `\`\`\`csv\n${clean}\`\`\`\n`],
    ['with semicolons', semicolons],
    ['with a separator line', `sep=;\n${semicolons}`],
    ['with tabs', semicolons.replace(/;(?!3)/g, '\t')],
    ['with blank rows', clean.replaceAll('\n', '\n\n,,,\n')],
    ['with a title row', `My links, 2027\n\n${clean}`],
    ['with a padded title row', `Pages;;;\n${semicolons}`],
    ['in UTF-16', new Uint8Array(Buffer.from(`\uFEFF${clean}`, 'utf16le'))],
  ])('%s', async (_form, content) => {
    expect(await summary(content)).toEqual([
      [
        ['Café', 'https://a.example/menu', ['food'], 7200],
        ['Map', 'https://b.example/@1,2;3', [], 86_400],
      ],
      [],
    ]);
  });

  test('in another encoding is refused with the cause', async () => {
    await expect(draftOf(new Uint8Array(Buffer.from(clean, 'latin1')))).rejects.toThrow('not UTF-8');
  });

  test.each([
    'Shop,https://a.example/x',
    'https://a.example/x;Shop',
    'https://a.example/x\tShop',
    '[Shop](https://a.example/x)',
  ])('without a header: %s', async (line) =>
    expect(await watchesOf(line)).toMatchObject([{ name: 'Shop', url: 'https://a.example/x' }]),
  );
});

test('pasted addresses keep their own commas, and a bad line fails alone', async () => {
  const { watches, skipped } = await draftOf(
    'My list\nhttps://a.example/14,0,420.html\n\n- b.example/feed\nftp://c.example\nhttps://d.example/a.json?ids=1,2',
  );
  expect(watches.map(({ watch }) => [watch.url, watch.preset ?? watch.source])).toEqual([
    ['https://a.example/14,0,420.html', 'page'],
    ['https://b.example/feed', 'feed'],
    ['https://d.example/a.json?ids=1,2', 'json'],
  ]);
  expect(skipped).toEqual([{ name: 'ftp://c.example', reason: expect.stringContaining('not a web address') }]);
});

test('OPML folders become tags', async () => {
  const opml = `<?xml version="1.0"?><opml version="2.0"><body><outline text="News">
    <outline type="rss" text="A &amp; B" xmlUrl="https://a.example/f?x=1&y=2"/><outline type="rss" text="Empty"/>
    </outline></body></opml>`;
  const { watches, skipped } = await draftOf(opml);
  expect(watches).toMatchObject([
    { watch: { name: 'A & B', url: 'https://a.example/f?x=1&y=2', source: 'feed', tags: ['News'] } },
  ]);
  expect(skipped).toEqual([{ name: 'Empty', reason: 'It has no web address.' }]);
});
