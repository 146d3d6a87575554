import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { loadInBrowser } from '@/scripts/support/in-browser';

const tag = fc.constantFrom('div', 'span', 'b');
const attributes = fc.constantFrom('', 'class="a"', 'class="ab  b"', 'class="b a" lang="en-GB"', 'lang="en" id="x"');
const { tree } = fc.letrec((tie) => ({
  tree: fc
    .tuple(tag, attributes, fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('tree'), { maxLength: 4 })))
    .map(([name, rest, children]) => `<${name} ${rest}>${children.join('')}</${name}>`),
}));
const condition = fc.constantFrom(
  ...`.a .b #x [lang] [lang|=en] [class^=a] [class$=b] [class*=b] [class="A"i] :empty :first-child :last-child :only-child
  :first-of-type :last-of-type :nth-child(2) :nth-child(even) :nth-child(-n+2) :nth-last-child(3n-2) :nth-of-type(n+2)
  :not(.a,b) :is(span,.b) :has(b) :has(>.a) :has(+span)`.split(/\s+/),
);
const compound = fc.tuple(tag, fc.array(condition, { maxLength: 2 })).map((parts) => parts.flat().join(''));
const selector = fc.tuple(
  compound,
  fc.array(fc.tuple(fc.constantFrom(' ', '>', '+', '~'), compound), { maxLength: 2 }),
);

test('the XPath for a CSS selector selects what the browser does', async () => {
  const browser = await loadInBrowser(new URL('../../../lib/transfer/convert/css-to-xpath.ts', import.meta.url));
  onTestFinished(browser.close);
  const html = fc.sample(tree, { seed: 3, numRuns: 150 }).join('');
  const selectors = fc.sample(selector, { seed: 3, numRuns: 600 }).map((parts) => parts.flat(2).join(''));
  const results = await browser.page.evaluate(
    ([markup, all]) => {
      document.body.innerHTML = markup;
      return all.map((css) => {
        const expected = [...document.querySelectorAll(css)];
        const found = document.evaluate(
          window.loaded.cssToXPath(css, {}),
          document,
          null,
          XPathResult.ORDERED_NODE_SNAPSHOT_TYPE,
        );
        const agrees =
          found.snapshotLength === expected.length && expected.every((node, at) => node === found.snapshotItem(at));
        return { css, agrees, matches: expected.length };
      });
    },
    [html, selectors],
  );
  expect(results.filter(({ agrees }) => !agrees)).toEqual([]);
  expect(results.filter(({ matches }) => matches > 0).length).toBeGreaterThan(200);
});
