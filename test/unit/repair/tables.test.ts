// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { LOST, page, read, repaired, watching } from './watcher';

const cells = (tag, texts) => `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join('')}</tr>`;
const body = (rows) => rows.map((row) => cells('td', row)).join('');
const table = (headers, ...rows) => `<table><thead>${cells('th', headers)}</thead><tbody>${body(rows)}</tbody></table>`;
const plainTable = (...rows) => `<table>${body(rows)}</table>`;
const report = (content) => page(`<h1>Cases by area</h1>${content}<p>Figures are provisional.</p>`);

const HEADERS = ['Area', 'New cases', 'Total cases'];
const ROWS = [
  ['North', '4', '120'],
  ['South', '7', '95'],
  ['East', '1', '61'],
];
const FIELDS = { area: 'td:nth-child(1)', fresh: 'td:nth-child(2)', total: 'td:nth-child(3)' };
const record = ([area, fresh, total]) => ({ area, fresh, total });
const start = () => watching(report(table(HEADERS, ...ROWS)), FIELDS, 'table tbody tr');

test.each([
  ['rows reordered', HEADERS, ROWS.toReversed()],
  [
    'all rows replaced',
    HEADERS,
    [
      ['Hill', '2', '8'],
      ['Vale', '*', '3'],
    ],
  ],
  ['a single row', HEADERS, [['Hill', '2', '8']]],
  [
    'a header renamed in place',
    ['Area', 'Since yesterday', 'Total cases'],
    [
      ['North', '9', '129'],
      ['South', '3', '98'],
    ],
  ],
  [
    'every header renamed in place',
    ['Region', 'Today', 'Overall'],
    [
      ['North', '9', '129'],
      ['South', '3', '98'],
    ],
  ],
  [
    'a header reworded and a column added',
    ['Area', 'New cases', 'All cases so far', 'Deaths'],
    [
      ['North', '9', '129', '2'],
      ['South', '3', '98', '0'],
    ],
  ],
])('%s is no repair', (_name, headers, rows) => {
  expect(start()(report(table(headers, ...rows)))).toEqual(read(...rows.map(record)));
});

test('columns follow their headers when one is dropped, and when it returns', () => {
  const check = start();
  const without = report(table(['Area', 'Total cases'], ['North', '124'], ['South', '99']));
  const rows = [record(['North', null, '124']), record(['South', null, '99'])];
  expect(check(without)).toEqual(repaired(...rows));
  expect(check(without)).toEqual(read(...rows));
  expect(check(report(table(['Area', 'Total cases', 'New cases'], ['North', '130', '6'])))).toEqual(
    repaired(record(['North', '6', '130'])),
  );
});

test('columns of the same kind follow their headers when they swap', () => {
  const swapped = table(['Area', 'Total cases', 'New cases'], ['North', '125', '5'], ['South', '97', '2']);
  expect(start()(report(swapped))).toEqual(repaired(record(['North', '5', '125']), record(['South', '2', '97'])));
});

test('a class that numbers the columns is no reason to read a dropped one', () => {
  const numbered = (html) =>
    html.replace(/<tr>.*?<\/tr>/g, (row) =>
      row.split('<td>').reduce((joined, cell, at) => `${joined}<td class="column-${at}">${cell}`),
    );
  const check = watching(
    report(numbered(table(HEADERS, ...ROWS))),
    { area: '.column-1', fresh: '.column-2' },
    'tbody tr',
  );
  const without = numbered(table(['Area', 'Total cases'], ['North', '124'], ['South', '99']));
  expect(check(report(without))).toEqual(read({ area: 'North', fresh: null }, { area: 'South', fresh: null }));
});

test('a table about trouble can be empty', () => {
  const headers = ['Area', 'Error', 'Maintenance'];
  const none = table(headers).replace('<tbody>', '<tbody><tr><td colspan="3">No planned maintenance</td></tr>');
  expect(watching(report(table(headers, ...ROWS)), FIELDS, 'tbody tr')(report(none))).toEqual({ status: 'empty' });
});

test('a column that could be either of two is not guessed', () => {
  expect(start()(report(table(['Area', 'Cases'], ['North', '30'], ['South', '40'])))).toEqual(LOST);
});

test('columns are counted through spanning cells', () => {
  const spanned = `<table><thead><tr><th rowspan="2">Area</th><th colspan="2">Tests</th><th rowspan="2">New cases</th><th rowspan="2">Total cases</th></tr>
    ${cells('th', ['Done', 'Due'])}</thead><tbody>${body([
      ['North', '8', '9', '5', '125'],
      ['South', '6', '3', '2', '97'],
    ])}</tbody></table>`;
  expect(start()(report(spanned))).toEqual(repaired(record(['North', '5', '125']), record(['South', '2', '97'])));
});

test('a header is never read as a row, nor a row skipped as a header, when the header changes its markup', () => {
  const rows = ROWS.map(record);
  const check = start();
  expect(check(report(plainTable(HEADERS, ...ROWS))).rows).toEqual(rows);
  expect(check(report(table(HEADERS, ...ROWS))).rows).toEqual(rows);
  const skipping = watching(report(plainTable(HEADERS, ...ROWS)), FIELDS, 'table tr:not(:first-child)');
  expect(skipping(report(`<table>${cells('th', HEADERS)}${body(ROWS)}</table>`))).toEqual(read(...rows));
  expect(skipping(report(table(HEADERS, ...ROWS))).rows).toEqual(rows);
});

test('a selector that takes in the header row still follows columns', () => {
  const check = watching(report(`<table>${cells('th', HEADERS)}${body(ROWS)}</table>`), { total: FIELDS.total }, 'tr');
  const moved = `<table>${cells('th', ['Area', 'Total cases', 'New cases'])}${body([
    ['North', '125', '5'],
    ['South', '97', '2'],
  ])}</table>`;
  expect(check(report(moved))).toEqual(repaired({ total: null }, { total: '125' }, { total: '97' }));
});

test('a table without headers follows its values', () => {
  const rows = [
    ['Kettle', '$40.00', '12 May 2026'],
    ['Toaster', '$25.00', '3 June 2026'],
  ];
  const check = watching(report(plainTable(...rows)), { name: 'td:nth-child(1)', price: 'td:nth-child(2)' }, 'tr');
  const turned = plainTable(['Kettle', '12 May 2026', '$38.00'], ['Toaster', '3 June 2026', '$26.00']);
  expect(check(report(turned))).toEqual(
    repaired({ name: 'Kettle', price: '$38.00' }, { name: 'Toaster', price: '$26.00' }),
  );
});

test('a table is told from another that takes its position', () => {
  const staff = `<h2>Staff</h2>${table(['Ward', 'Present', 'Absent'], ['Oak', '12', '1'], ['Elm', '9', '3'])}`;
  const cases = `<h2>Cases</h2>${table(HEADERS, ...ROWS)}`;
  const begin = () => watching(report(cases + staff), FIELDS, 'table:nth-of-type(1) tbody tr');
  expect(begin()(report(staff + cases))).toEqual(repaired(...ROWS.map(record)));
  expect(begin()(report(staff))).toEqual(LOST);
});

test('a table that becomes cards is followed by its labels', () => {
  const card = ([area, fresh, total]) =>
    `<div class="tile"><h3>${area}</h3><dl><dt>Total cases</dt><dd>${total}</dd><dt>New cases</dt><dd>${fresh}</dd></dl></div>`;
  const rows = [
    ['North', '5', '125'],
    ['South', '2', '97'],
    ['East', '3', '64'],
  ];
  expect(start()(report(`<div class="tiles">${rows.map(card).join('')}</div>`))).toEqual(repaired(...rows.map(record)));
});

test.each([
  ['no rows', table(HEADERS), 'empty'],
  ['no body', `<table><thead>${cells('th', HEADERS)}</thead></table>`, 'empty'],
  ['a row that says so', table(HEADERS).replace('<tbody>', '<tbody><tr><td colspan="3">No cases</td></tr>'), 'empty'],
  [
    'a row that reports an error',
    table(HEADERS).replace('<tbody>', '<tbody><tr><td colspan="3">Could not load data</td></tr>'),
    'lost',
  ],
  ['no table', '<p>See the dashboard.</p>', 'lost'],
])('a table with %s is empty or lost', (_name, content, status) => {
  expect(start()(report(content)).status).toBe(status);
});
