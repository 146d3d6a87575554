// @vitest-environment jsdom

import { describe, expect, test } from 'vitest';
import { readRows } from '@/lib/extract/rows';
import { selectFirst } from '@/lib/extract/select';
import { draftAt, pointAt, resize } from '@/lib/picker/choose';
import { planOf } from '@/lib/picker/draft';
import { parse, withText } from '../../support/dom';

const clickOn = (html, text) => draftAt(withText(parse(html), text));
const rowsOf = (draft) => readRows(draft.page, planOf(draft));
const each = (names, markup) => [...names].map(markup).join('');
const card = (name, index = 0) =>
  `<div class="card"><h3><a href="/p/${name}">Item ${name}</a></h3><b class="price">$${name.charCodeAt(0)}</b>
    <ul class="tags">${each('xyz'.slice(0, 1 + (index % 3)), (tag) => `<li>${tag}${name}</li>`)}</ul><button>Buy</button></div>`;

describe('one click finds', () => {
  test('cards, with their columns, and not the tags inside one', () => {
    const draft = clickOn(each('ABC', card), 'yC');
    expect(planOf(draft).fields).toMatchObject([
      { name: 'Title', role: 'title' },
      { name: 'Price', type: 'money', role: 'price' },
      { name: 'Tags', type: 'list', clicked: true },
      { name: 'Link', type: 'url', tracked: false },
    ]);
    expect(rowsOf(draft)[1]).toEqual({ Title: 'Item B', Price: '$66', Tags: ['xB', 'yB'], Link: '/p/B' });
  });

  test('cards across the rows of a grid, and one row when narrowed', () => {
    const draft = clickOn(
      each(['ABC', 'DEF', 'G'], (row) => `<div class="row">${each(row, card)}</div>`),
      '$69',
    );
    expect(rowsOf(draft)).toHaveLength(7);
    expect(rowsOf(draftAt(withText(draft.page, 'Item G')))).toHaveLength(7);
    expect(rowsOf(resize(draft, -1)).map(({ Title }) => Title)).toEqual(['Item D', 'Item E', 'Item F']);
  });

  describe('a list whose first entry is featured in a wrapper of its own', () => {
    const page = (lead, heading = '') =>
      `<main><div class="hero">${card(lead)}</div><div class="river">${heading}${each('BCD', card)}</div></main>`;
    const titles = (html, text) => rowsOf(clickOn(html, text)).map(({ Title }) => Title.at(-1));

    test.each(['Item A', 'Item C'])('from %s', (text) => {
      expect(titles(page('A'), text)).toEqual([...'ABCD']);
    });

    test('unless it is a copy, or the rest have their own heading', () => {
      expect(titles(page('B'), 'Item C')).toEqual([...'BCD']);
      expect(titles(page('A', '<h2>Related</h2>'), 'Item C')).toEqual([...'BCD']);
    });
  });

  test('links under sub-headings, and not the sections', () => {
    const links = (group) =>
      each('123', (n) => `<div class="entry"><a href="/${group}${n}">Guide ${group}${n}</a></div>`);
    const html = each('ABCDEF', (group) => `<section class="topic"><h2>Topic ${group}</h2>${links(group)}</section>`);
    expect(rowsOf(clickOn(html, 'Guide B2'))).toHaveLength(18);
  });

  test('links under sub-headings, where one section folds some away', () => {
    const links = (names) => each(names, (name) => `<div class="entry"><a href="/${name}">Guide ${name}</a></div>`);
    const folded = `<div class="fold">${links('xyz')}<button>Show more</button></div>`;
    const section = (name) =>
      `<section class="topic"><h2>Topic ${name}</h2>${links([...'12345'].map((n) => name + n))}${name === 'B' ? folded : ''}</section>`;
    expect(rowsOf(clickOn(each('ABCDEFGHIJK', section), 'Guide B2')).map((row) => Object.values(row)[0])).toContain(
      'Guide K5',
    );
  });

  test('a short list, and not the blocks that the page is laid out in', () => {
    const block = (tag, inner = '') =>
      `<div class="container"><h2>Part ${tag}</h2><div>${each('abcdefghijklmnopqrstuvwxyz', (n) => `<${tag}>Word ${n}</${tag}>`)}</div>${inner}</div>`;
    const notes = `<section>${each('ABC', (name) => `<p class="note">Note ${name}</p>`)}</section>`;
    const draft = clickOn(block('b') + block('i') + block('u', notes), 'Note B');
    expect(readRows(draft.page, draft.plans.list).map((row) => Object.values(row).join())).toEqual([
      'Note A',
      'Note B',
      'Note C',
    ]);
  });

  test('the rows of a two-column table, and not the tables beside it', () => {
    const table = (name) =>
      `<table class="fees"><tr><th>Service ${name}<th>Fee${each('12', (n) => `<tr><td>Job ${name}${n}<td>$${n}`)}</table>`;
    expect(rowsOf(clickOn(each('ABCDE', table), 'Job B1')).map((row) => Object.values(row).join())).toEqual([
      'Job B1,$1',
      'Job B2,$2',
    ]);
  });

  test('a table without the sub-headings that fill its columns', () => {
    const group = (name) =>
      `<tr>${`<td><h3>Group ${name}</h3>`.repeat(3)}${each('12', (n) => `<tr><td>Part ${name}${n}<td>Steel<td>$${n}`)}`;
    const draft = clickOn(`<table><tr><th>Part<th>Metal<th>Fee${each('AB', group)}</table>`, 'Part A2');
    expect(rowsOf(draft).map(({ Part }) => Part)).toEqual(['Part A1', 'Part A2', 'Part B1', 'Part B2']);
  });

  test('rows of plain divs, and not their cells', () => {
    const rows = each(
      'ABCD',
      (name) => `<div><div>Name ${name}</div><div>Town ${name}</div><div>Job ${name}</div></div>`,
    );
    expect(rowsOf(clickOn(`<main>${rows}</main>`, 'Town B')).map((row) => Object.values(row)[2])).toEqual([
      'Job A',
      'Job B',
      'Job C',
      'Job D',
    ]);
  });

  test('a list without its adverts', () => {
    const advert = card('Z').replace('<h3>', '<small>Sponsored</small><h3>');
    const draft = clickOn([card('A'), advert, each('BC', card), '<div class="card ad">Buy now</div>'].join(''), '$66');
    expect(rowsOf(draft).map(({ Title }) => Title)).toEqual(['Item A', 'Item B', 'Item C']);
  });

  test('a table from its header, with the row numbers untracked', () => {
    const rows = each('ABC', (name, index) => `<tr><td>${index + 1}<td>Club ${name}<td>${9 - index}`);
    const draft = clickOn(
      `<table><thead><tr><th>Pos<th>Club<th>Points<tbody>${rows}<tfoot><tr><td><td>All<td>24</table>`,
      'Points',
    );
    expect(planOf(draft).fields).toMatchObject([
      { tracked: false },
      { name: 'Club' },
      { type: 'number', clicked: true },
    ]);
    expect(rowsOf(draft)).toHaveLength(3);
  });

  test('an id in the markup of rows that look alike, unless it only counts them', () => {
    const table = (ids) =>
      `<table><tr><th>Part<th>Fee${each(ids, (id) => `<tr data-id="${id}"><td>Bolt<td>$${id}`)}</table>`;
    expect(rowsOf(clickOn(table('728'), '$2')).map(({ ID }) => ID)).toEqual(['7', '2', '8']);
    expect(rowsOf(clickOn(table('123'), '$2'))[0]).toEqual({ Part: 'Bolt', Fee: '$1' });
  });

  test('a table whose first cells span rows', () => {
    const html = `<table><tr><th>Region<th>Town<th>Cases<tr><td rowspan="2">North<td>Ayr<td>1<tr><td>Oban<td>2
      <tr><td>South<td>Hove<td>3</table>`;
    expect(rowsOf(clickOn(html, 'Ayr')).map((row) => Object.values(row).join())).toEqual([
      'North,Ayr,1',
      'North,Oban,2',
      'South,Hove,3',
    ]);
  });

  test('records that are spread over two siblings', () => {
    const rows = each(
      'ABC',
      (name) =>
        `<tr class="story"><td>•<td>↑<td><a href="/${name}">Story ${name}</a><tr><td colspan="2"><td><i class="author">by ${name}</i><tr class="spacer">`,
    );
    expect(rowsOf(clickOn(`<table>${rows}</table>`, 'Story B'))[2]).toMatchObject({ Title: 'Story C', Author: 'by C' });
  });

  test('labelled values, in whatever order each row has them', () => {
    const [fee, town] = [(n) => `<dt>Fee</dt><dd>$${n}</dd>`, (n) => `<dt>Town</dt><dd>Town ${n}</dd>`];
    const rows = [fee(1) + town('a'), town('b') + fee(2), town('c')].map(
      (facts, n) => `<article><h2>Case ${'ABC'[n]}</h2><dl>${facts}</dl></article>`,
    );
    expect(rowsOf(clickOn(rows.join(''), '$2')).map(({ Fee, Town }) => [Fee, Town])).toEqual([
      ['$1', 'Town a'],
      ['$2', 'Town b'],
      [null, 'Town c'],
    ]);
  });
});

test.each([
  ['<table><tr><th>Weight<td>2 kg<tr><th>Fee<td>$5<tr><th>Colour<td>Red</table>', '$5'],
  ['<ul><li>Weight: 2 kg</li><li>Fee: $5</li><li>Colour: Red</li></ul>', 'Fee: $5'],
  ['<dl><dt>Weight<dd>2 kg<dt>Fee<dd>$5<dt>Colour<dd>Red</dl>', '$5'],
])('one of a thing’s facts is taken as a value, named by its label: %s', (html, text) => {
  const draft = clickOn(html, text);
  expect([draft.mode, planOf(draft).fields]).toMatchObject(['value', [{ name: 'Fee', type: 'money' }]]);
});

test('a click in a row adds a column that was not proposed, and a click outside adds nothing', () => {
  const draft = clickOn(`<h1>Shop</h1>${each('ABC', card)}`, '$66');
  expect(Object.values(rowsOf(pointAt(draft, withText(draft.page, 'Buy')))[0]).at(-1)).toBe('Buy');
  expect(pointAt(draft, withText(draft.page, 'Shop'))).toBeUndefined();
});

test.each([
  ['<a href="?p=1">1</a><a rel="next" href="?p=2">2</a>', '<a href="?p=2">2</a><a rel="next" href="?p=3">3</a>'],
  ['<a href="?p=2">Nächste Seite »</a>', '<a href="?p=1">Zurück</a><a href="?p=3">Nächste Seite »</a>'],
  ['<a href="?p=2">›</a><a href="?p=9">»</a>', '<a href="?p=1">‹</a><a href="?p=3">›</a><a href="?p=9">»</a>'],
  ['<b class="current">1</b><a href="?p=2">2</a>', '<a href="?p=1">1</a><b class="current">2</b><a href="?p=3">3</a>'],
])('the next-page link is found on the second page too: %s', (first, second) => {
  const { next } = planOf(clickOn(`<div>${each('ABC', card)}</div><nav>${first}</nav>`, '$66')).pages;
  expect(selectFirst(parse(`<nav>${second}</nav>`), next).getAttribute('href')).toBe('?p=3');
});
