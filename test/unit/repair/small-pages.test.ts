// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { locate } from '@/lib/anchor/repair/locate';
import { LOST, page, parse, read, recipeOf, watching } from './watcher';

const EMPTY = { status: 'empty' };
const items = (...texts) => `<ul id="jobs">${texts.map((text) => `<li>${text}</li>`).join('')}</ul>`;
const named = { id: '.id', state: '.state' };

test('the matches of a list field may come in any order', () => {
  const tags = (...names) => names.map((name) => `<i class="tag">${name}</i>`).join('');
  const check = watching(tags('a', 'b'), { tags: { selector: '.tag', type: 'list' } });
  for (const names of [['b', 'a'], ['c', 'b', 'a'], ['b']])
    expect(check(tags(...names))).toEqual(read({ tags: names }));
});

test('a list field in a row may grow and empty', () => {
  const rows = (...lists) =>
    lists.map((tags, at) => `<div class="row"><h3>R${at}</h3>${items(...tags)}</div>`).join('');
  const check = watching(rows(['x', 'y'], ['p', 'q']), { id: 'h3', tags: { selector: 'li', type: 'list' } }, '.row');
  expect(check(rows(['z', 'y', 'x'], []))).toEqual(read({ id: 'R0', tags: ['z', 'y', 'x'] }, { id: 'R1', tags: null }));
});

test.each([
  ['li', items],
  ['.release', (...texts) => texts.map((text) => `<div class="release">${text}</div>`).join('')],
])('%s stays on the first entry when one that stood alone is pushed down', (selector, write) => {
  const check = watching(page(write('Alpha')), { latest: selector });
  expect(check(page(write('Beta', 'Alpha')))).toEqual(read({ latest: 'Beta' }));
  expect(check(page(write('Gamma', 'Beta', 'Alpha')))).toEqual(read({ latest: 'Gamma' }));
});

test('a value may gain markup of its own', () => {
  const check = watching('<h2>Call for price</h2>', { price: 'h2' });
  expect(check('<h2><em>$8</em></h2>')).toEqual(read({ price: '$8' }));
});

test('a title may tell the news that a field is gone', () => {
  const fields = { price: '.price', stock: '.stock' };
  const check = watching('<title>Kettle, in stock</title><b class="price">$10</b><i class="stock">Yes</i>', fields);
  expect(check('<title>Kettle, sold out</title><i class="stock">No</i>')).toEqual(read({ price: null, stock: 'No' }));
});

test.each(['Sign in', 'We value your privacy', 'Are you a robot?', 'Maintenance'])(
  'a page headed “%s” is not read by selectors that happen to match it',
  (words) => {
    const framed = (title, text) => `<title>${title}</title><div id="content">${text}</div>`;
    expect(watching(framed('News', 'We are open'), { text: '#content' })(framed(words, words))).toEqual(LOST);
    const product = watching('<title>Shop</title><h1>Kettle</h1><p class="price">$10</p>', {
      name: 'h1',
      price: '.price',
    });
    expect(product(`<title>Shop</title><h1>${words}</h1>`)).toEqual(LOST);
    const list = watching(`<title>Jobs</title>${items('Cook', 'Driver')}`, { name: ':scope' }, 'li');
    expect(list(`<title>${words}</title>${items('Help', 'Terms')}`)).toEqual(LOST);
  },
);

test('an untracked clock does not vouch for a busy page', () => {
  const fields = { price: '.price', clock: { selector: '.clock', tracked: false } };
  const check = watching(page('<b class="price">$10</b><i class="clock">12:00</i>'), fields);
  expect(check(page('<p>Server busy</p><i class="clock">12:01</i>'))).toEqual(LOST);
});

test('a page’s content may come to speak of an error', () => {
  const framed = (content) => `<title>News</title><div id="content">${content}</div>`;
  const check = watching(framed('We are open'), { text: '#content' });
  expect(check(framed('<p>An error in the timetable</p>'))).toEqual(read({ text: 'An error in the timetable' }));
});

test('a row that speaks of an error is data', () => {
  const row = (id, state) => items(`<b class="id">${id}</b> <i class="state">${state}</i>`);
  const check = watching(row('Mail', 'Up'), named, 'li');
  expect(check(row('Maintenance window', 'Error'))).toEqual(read({ id: 'Maintenance window', state: 'Error' }));
});

test('the only row of a table may lose a cell', () => {
  const check = watching('<table><tr><td class="id">Mail<td class="state">Up</table>', named, 'tr');
  expect(check('<table><tr><td class="id">Mail</table>')).toEqual(read({ id: 'Mail', state: null }));
});

test('rows in a new section are rows', () => {
  const rows = (...names) => `<div>${names.map((name) => `<p class="job">${name}</p>`).join('')}</div>`;
  const check = watching(rows('Cook', 'Driver'), { name: ':scope' }, '.job');
  const featured = rows('Baker', 'Nurse').replace('<div>', '<div class="featured">');
  expect(check(featured + rows('Cook', 'Driver')).rows).toHaveLength(4);
});

const table = (rows = '') => `<table id="sites"><tr><th>Site<th>State</tr>${rows}</table>`;
const tasks = (...states) => `<ul>${states.map((state, at) => `<li class="${state}">Task ${'ABC'[at]}`).join('')}</ul>`;

test.each([
  ['its header', '#sites tr', 'td', table('<tr><td>Mail<td>Up'), table()],
  ['a notice', '#jobs li', ':scope', items('Cook', 'Driver'), items('No results')],
  ['rows in another state', 'li.open', ':scope', tasks('open', 'open', 'done'), tasks('done', 'done', 'done')],
])('a list with nothing left but %s is empty', (_name, item, name, before, after) => {
  expect(watching(page(before), { name }, item)(page(after))).toEqual(EMPTY);
});

test.each([
  ['#jobs li', items(), 'empty'],
  ['#sites tbody tr', table(), 'empty'],
  ['#jobs .wrong', items('Cook'), 'found'],
  ['#jobs li', `<p>Loading</p>${items()}`, 'found'],
  ['#app li', '<div id="app"></div>', 'found'],
])('at the first check, %s in %s is %s', (item, html, status) => {
  expect(locate(parse(page(html)), recipeOf({ name: 'td' }, item), undefined).status).toBe(status);
});
