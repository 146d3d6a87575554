// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { labelOf } from '@/lib/anchor/label';
import { columnHeaders, columnOf } from '@/lib/anchor/table';
import { parse } from './watcher';

test.each([
  ['a thead', '<thead><tr><td>Area<td>Cases</thead><tr><td>North<td>Many', ['Area', 'Cases']],
  ['words above figures', '<tr><td>Area<td>Cases<tr><td>North<td>12<tr><td>South<td>7', ['Area', 'Cases']],
  ['a bold row', '<tr><td><b>Area</b><td><b>State</b><tr><td>North<td>Open', ['Area', 'State']],
  [
    'stacked rows under a title',
    '<tr><th colspan=3>Report<tr><th rowspan=2>Area<th colspan=2>Cases<tr><th>New<th>All<tr><td>a<td>1<td>2',
    ['Area', 'Cases New', 'Cases All'],
  ],
  ['rows of labels and values', '<tr><th>Weight<td>2 kg<tr><th>Colour<td>Blue', []],
])('headers are read from %s', (_name, rows, headers) => {
  expect(columnHeaders(parse(`<table>${rows}</table>`).querySelector('table'))).toEqual(headers);
});

test('a column counts the cells that reach down from above', () => {
  const document = parse(
    '<table><tr><td rowspan=3>a<td colspan=2>b<td>c<tr><td>d<td>e<td>f<tr><td colspan=2>g<td id=x>h</table>',
  );
  expect(columnOf(document.getElementById('x'))).toBe(3);
});

test.each([
  ['<p>Price: <b id=x>$4</b></p>', { text: 'Price', explicit: true }],
  ['<dl><dt>Weight</dt><dd><b id=x>2 kg</b></dd></dl>', { text: 'Weight', explicit: true }],
  ['<input id=x><label for=x>Name</label>', { text: 'Name', explicit: true }],
  ['<h3>Stock</h3><p id=x>4</p>', { text: 'Stock', explicit: false }],
])('the label of %s', (html, label) => {
  expect(labelOf(parse(html).getElementById('x'))).toMatchObject(label);
});

test.each(['<ul><li>First</li><li id=x>Second</li></ul>', '<s>Was $9</s><b id=x>$4</b>'])('%s has no label', (html) => {
  expect(labelOf(parse(html).getElementById('x'))).toBeUndefined();
});
