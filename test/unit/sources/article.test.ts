// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { readArticle } from '@/lib/extract/article';

const parse = (body) => new DOMParser().parseFromString(`<title>Terms | Example</title>${body}`, 'text/html');
const first = 'These terms apply to everyone who uses the service, whether or not they have an account. '
  .repeat(4)
  .trim();
const second = 'We keep your data for thirty days, and then delete it, unless the law requires otherwise.';
const content = `<h1>Terms</h1><p>${first}</p><h2>Data</h2><p>${second}</p>`;
const furniture = (noise) => `<nav><a href="/">Home ${noise}</a></nav><div class="cookie-banner">Cookies ${noise}</div>
  <aside>Most read ${noise}</aside><div class="sidebar"><p>Offer ${noise}</p></div><footer>Served in ${noise} ms</footer>`;

test.each([
  [
    'an article',
    (noise) => `<article>${content}<div class="share">${noise} shares</div></article><div>Next: ${noise}</div>`,
  ],
  [
    'a main element',
    (noise) =>
      `<div>Hello ${noise}</div><main class="has-sidebar">${content}<p>${noise} views</p><p class="ad">${noise}</p></main>`,
  ],
  ['plain blocks', (noise) => `<div><a href="/a">Link ${noise}</a></div><div><div>${content}</div></div>`],
])('the main text in %s is steady while the template changes', (_, layout) => {
  for (const noise of [1, 2]) {
    const row = readArticle(parse(layout(noise) + furniture(noise)));
    expect(row).toEqual({ title: 'Terms', text: `${first}\nData\n${second}` });
  }
});

test('a section is kept whatever its subject', () => {
  const sections = '<section id="sharing"><p>We share nothing.</p></section><h2 id="advertising">Adverts</h2>';
  expect(readArticle(parse(`<main>${content}${sections}</main>`)).text).toMatch(/We share nothing.\nAdverts$/);
});

test('the document is left as it was', () => {
  const document = parse(content + furniture(1));
  const before = document.documentElement.outerHTML;
  readArticle(document);
  expect(document.documentElement.outerHTML).toBe(before);
});

test('a page without text has no article', () => {
  expect(readArticle(parse('<div id="app"></div>'))).toEqual({ title: null, text: null });
});
