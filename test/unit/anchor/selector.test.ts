// @vitest-environment jsdom

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldSelectorFor, itemSelectorFor, selectorFor } from '@/lib/anchor/selector';
import { selectAll, selectFirst } from '@/lib/extract/select';
import { parse, withText } from '../../support/dom';

const texts = (page, selector) => selectAll(page, selector).map((node) => node.textContent);

describe('a selector for one element still finds it', () => {
  test.each([
    ['by id', '<p id="price">1</p><p>x</p>', '<p>x</p><div><p id="price">2</p></div>'],
    ['past a state class', '<b class="in-stock stock">1</b><b>x</b>', '<b>x</b><b class="sold-out stock">2</b>'],
    [
      'past a generated class',
      '<i class="css-1x9f2k" itemprop="price">1</i><i>x</i>',
      '<i class="css-1x9f2k">x</i><i class="css-77aa0q" itemprop="price">2</i>',
    ],
    [
      'by the written part of a generated class',
      '<i class="Price_value__x7Kq2">1</i><i>x</i>',
      '<i>x</i><i class="Price_value__9bZ1c">2</i>',
    ],
    [
      'by its label',
      '<dl><dt>Size</dt><dd>x</dd><dt>Fee</dt><dd>1</dd></dl>',
      '<dl><dt>Fee</dt><dd>2</dd><dt>Size</dt><dd>x</dd></dl>',
    ],
    [
      'by the head of its table row',
      '<table><tr><td>Fife<td>x<tr><td>Tay "side"<td>1</table>',
      '<table><tr><td>Tay "side"<td>2<tr><td>Fife<td>x</table>',
    ],
    [
      'by the link of its card',
      '<ul><li><a href="/a">A</a><b class="price">x</b><li><a href="/b">B</a><b class="price">1</b></ul>',
      '<ul><li><a href="/b">B</a><b class="price">2</b><li><a href="/a">A</a><b class="price">x</b></ul>',
    ],
    [
      'by the title of its card',
      '<div><h3>Basic</h3><p>x</p></div><div><h3>Pro</h3><p>1</p></div>',
      '<div><h3>Pro</h3><p>2</p></div><div><h3>Basic</h3><p>x</p></div>',
    ],
  ])('%s', (_name, before, after) => {
    expect(texts(parse(after), selectorFor(withText(parse(before), '1')))).toEqual(['2']);
  });
});

test('every element of a page with nothing to hold on to gets a selector of its own', () => {
  const block = '<div><div><span>1</span><span>2</span></div><div><div><span>3</span></div></div></div>';
  const page = parse(`<div>${block}${block}</div><div>${block}</div>`);
  for (const element of page.querySelectorAll('*')) expect(selectAll(page, selectorFor(element))).toEqual([element]);
});

test('a selector steps into an open shadow root', () => {
  const page = parse('<x-card id="card"></x-card>');
  const root = page.querySelector('x-card').attachShadow({ mode: 'open' });
  root.innerHTML = '<b>x</b><b class="price">1</b>';
  expect(selectorFor(root.lastElementChild)).toBe('#card >>> .price');
});

test('a row selector leaves out the header and the total, and matches rows that come later', () => {
  const table = (rows) =>
    parse(`<table id="fees"><tr><td>Name<td>Fee${rows.map((row) => `<tr><td>${row}<td>1`).join('')}</table>`);
  const selector = itemSelectorFor([...table(['A', 'B', 'Total']).querySelectorAll('tr')].slice(1, 3));
  expect(texts(table(['C', 'A', 'B', 'Total']), selector)).toEqual(['C1', 'A1', 'B1']);
  expect(texts(table(['A', 'B']), selector)).toEqual(['A1', 'B1']);
});

test('a row selector leaves out adverts wherever they move', () => {
  const list = (kinds) => parse(`<ul>${kinds.map((kind) => `<li class="job ${kind}">${kind || 'job'}`).join('')}</ul>`);
  const selector = itemSelectorFor([...list(['', 'sponsored', '']).querySelectorAll('li:not(.sponsored)')]);
  expect(texts(list(['sponsored', '', 'new']), selector)).toEqual(['job', 'new']);
});

test('a field selector follows a label that not every row has', () => {
  const page = parse(`<ul><li><dl><dt>Size</dt><dd>9</dd><dt>Fee</dt><dd>1</dd></dl>
    <li><dl><dt>Fee</dt><dd>2</dd></dl><li><dl><dt>Size</dt><dd>8</dd></dl></ul>`);
  const items = [...page.querySelectorAll('li')];
  const selector = fieldSelectorFor([withText(page, '1'), withText(page, '2'), null], items);
  expect(items.map((item) => selectFirst(item, selector)?.textContent)).toEqual(['1', '2', undefined]);
});

test('on any tree, a selector matches what it was made for and nothing else', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc
      .tuple(
        fc.constantFrom('div', 'span', 'section'),
        fc.constantFrom('', 'card', 'card active', 'css-1x9f2k', 'mt-2'),
        fc.oneof(
          { maxDepth: 4 },
          fc.constantFrom('Fee:', '1', 'it\'s "so"'),
          fc.array(tie('tree'), { maxLength: 3 }).map((all) => all.join('')),
        ),
      )
      .map(([tag, name, inner]) => `<${tag} class="${name}">${inner}</${tag}>`),
  }));
  const property = fc.property(fc.array(tree, { minLength: 2, maxLength: 3 }), fc.nat(), (trees, draw) => {
    const page = parse(trees.join(''));
    const all = [...page.body.querySelectorAll('*')];
    const element = all[draw % all.length];
    expect(selectAll(page, selectorFor(element))).toEqual([element]);
    const rows = [...element.parentElement.children].filter(({ localName }) => localName === element.localName);
    const item = itemSelectorFor(rows);
    if (item) expect(selectAll(page, item)).toEqual(rows);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
