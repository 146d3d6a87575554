// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { page, read, watching } from './watcher';

const NAMES = ['Oak Lane', 'Mill Road', 'The Quay', 'High Street', 'Unit 7', 'Church Hill', 'Park View', 'A12'];
const state = fc.constantFrom('Open', 'Closed', 'Under review', 'Delayed until further notice');
const figure = fc.oneof(fc.integer({ min: 0, max: 3 }).map(String), fc.constantFrom('1,250', '17', 'n/a'));
const entry = fc.record({ name: fc.constantFrom(...NAMES), state, count: figure, total: figure });
const entries = fc.uniqueArray(entry, { minLength: 1, maxLength: 6, selector: ({ name }) => name });
const history = (version) => fc.array(version, { minLength: 2, maxLength: 4 });
const RUNS = { seed: 5, numRuns: 60 };

const each = (rows, write) => rows.map(write).join('');
const cells = (row) => `<tr><td>${Object.values(row).join('<td>')}`;
const spans = (row) => each(Object.values(row), (value) => `<span>${value}</span>`);
const classed = (row) =>
  each(Object.entries(row), ([name, value]) => `<span class="${name} is-${value.split(' ')[0]}">${value}</span>`);
const selecting = (write) =>
  Object.fromEntries(['name', 'state', 'count', 'total'].map((name, at) => [name, write(name, at + 1)]));
const byPosition = selecting((_, place) => `:scope > :nth-child(${place})`);

test.each([
  [
    'a table',
    'tbody tr',
    byPosition,
    (rows) => `<table><thead><tr><th>Site<th>State<th>Count<th>Total<tbody>${each(rows, cells)}</table>`,
  ],
  ['a table without headers', 'tr', byPosition, (rows) => `<table>${each(rows, cells)}</table>`],
  [
    'cards',
    '.site',
    selecting((name) => `.${name}`),
    (rows) => each(rows, (row) => `<div class="site">${classed(row)}</div>`),
  ],
  ['bare entries', 'ul > li', byPosition, (rows) => `<ul>${each(rows, (row) => `<li>${spans(row)}</li>`)}</ul>`],
])('whatever rows %s comes to hold, they are read without a repair', (_name, item, fields, write) => {
  fc.assert(
    fc.property(history(entries), fc.boolean(), ([first, ...later], isFramed) => {
      const html = (rows) => (isFramed ? page(`<h1>Sites</h1>${write(rows)}`) : write(rows));
      const check = watching(html(first), fields, item);
      for (const rows of later) expect(check(html(rows))).toEqual(read(...rows));
    }),
    RUNS,
  );
});

test.each([
  [
    'a cell',
    'tr:nth-child(3) > td:nth-child(2)',
    (values) =>
      `<table><tr><th>Site<th>Now<th>Then${each([0, 1, 2], (at) => cells([NAMES[at], values[at], values[at + 3]]))}</table>`,
  ],
  [
    'a labelled value',
    'dd:nth-of-type(2)',
    (values) => `<dl>${each([0, 1, 2], (at) => `<dt>${NAMES[at]}</dt><dd>${values[at]}</dd>`)}</dl>`,
  ],
  [
    'a named value',
    '.b',
    (values) => `<div><b class="a">${values[0]}</b><b class="b">${values[1]}</b><b class="c">${values[2]}</b></div>`,
  ],
  ['a value with an id', '#b', (values) => `<p>${values[0]}</p><p id="b">${values[1]}</p><p>${values[2]}</p>`],
  [
    'a tile',
    '.tile:nth-child(2) b',
    (values) =>
      `<div>${each([0, 1, 2], (at) => `<div class="tile"><b>${values[at]}</b><i>${NAMES[at]}</i></div>`)}</div>`,
  ],
])('whatever %s and its neighbours come to say, it is read without a repair', (_name, selector, write) => {
  const values = fc.oneof(...[figure, state].map((value) => fc.array(value, { minLength: 6, maxLength: 6 })));
  fc.assert(
    fc.property(history(values), ([first, ...later]) => {
      const html = (now) => page(`<h1>Sites</h1>${write(now)}`);
      const check = watching(html(first), { value: selector });
      for (const now of later) expect(check(html(now))).toEqual(read({ value: now[1] }));
    }),
    RUNS,
  );
});
