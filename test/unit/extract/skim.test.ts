import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skeleton } from '@/lib/extract/skim/skeleton';
import { survey, visibleDigest } from '@/lib/extract/skim/skim';

const surveyOf = (markup, item = '.jobs li') =>
  survey(new TextEncoder().encode(markup), { item, fields: [{ selector: 'a' }] });
const shop = ({ token = 1, job = 'Baker', wrapper = 'view' } = {}) =>
  `<script>t = ${token}</script><nav id="n${token}"><a>Home</a></nav><div class="${wrapper} v${token}"><ul class="jobs"><li><a>${job}</a></li></ul></div>`;

test('only the list and the tags around it are left to parse', () => {
  const { bytes, parts } = surveyOf(shop());
  expect(skeleton(bytes, { ...parts, rows: [] }, new Set())).toBe(
    '<script></script><nav></nav><div class="view v1"><ul class="jobs"><li><a>Baker</a></li></ul></div>',
  );
});

test('the digest ignores tokens, but not a row or a class that a selector names', () => {
  const digest = (page, item) => visibleDigest(surveyOf(shop(page), item));
  expect(digest({ token: 2 })).toBe(digest());
  expect(digest({ job: 'Cook' })).not.toBe(digest());
  expect(digest({ wrapper: 'other' }, '.view .jobs li')).not.toBe(digest({}, '.view .jobs li'));
});

test.each([
  ['XPath', shop(), 'xpath://li'],
  ['a selector that looks at content', shop(), 'nav:empty ~ div li'],
  ['misnested formatting', `<b><p></b>${shop()}`, undefined],
  ['an element that the parser moves out of a table', `<table><div></div></table>${shop()}`, undefined],
])('%s gets a full parse', (_name, markup, item) => {
  expect(surveyOf(markup, item)).toBeUndefined();
});

test('any scraps of markup are scanned to the end, and cut only within bounds and without overlap', () => {
  const scraps = [
    '<',
    '</',
    '>',
    '/',
    '=',
    '"',
    "'",
    ' ',
    '<!--',
    '-->',
    '<li',
    '<ul class=jobs',
    '<script',
    '</script',
    '<svg',
    'é',
    '\0',
  ];
  const markup = fc.array(fc.constantFrom(...scraps), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
  const property = fc.property(markup, (text) => {
    const { bytes = [], parts = { cuts: [] } } = surveyOf(text) ?? {};
    const bounds = parts.cuts.toSorted((a, b) => a.start - b.start).flatMap(({ start, end }) => [start, end]);
    expect([0, ...bounds, bytes.length]).toEqual([0, ...bounds, bytes.length].sort((a, b) => a - b));
  });
  fc.assert(property, { seed: 11, numRuns: 3000 });
});
