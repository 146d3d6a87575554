import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { watchSchema } from '@/lib/model/watch';
import { changesCsv, recordsCsv } from '@/lib/transfer/csv';

const watch = watchSchema.parse({
  id: 'w',
  name: '@shop',
  url: 'https://example.org/',
  fields: [
    { name: '=title', selector: 'h1' },
    { name: 'price', selector: 'b', type: 'money' },
  ],
});
const cells = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;
const record = (title, price) => ({ firstSeen: 0, readings: { '=title': { value: title }, price } });

test.each(['=1+1', '+1', '-2+3', '@SUM(A1)', '\t=1', ' =1', '=a\nb', '＝1'])('%j cannot become a formula', (text) => {
  const [header, row] = cells(recordsCsv(watch, [record(text, { value: null, raw: null })]));
  expect([header[0], row[0]]).toEqual(["'=title", `'${text}`]);
});

test('amounts stay exact numbers, and unreadable text is kept', () => {
  const amount = '-12345678901234567.89';
  const records = [record('a', { value: { amount, currency: 'EUR' } }), record('b', { value: null, raw: 'Call us' })];
  expect(cells(recordsCsv(watch, records)).map((row) => row.slice(1, 3))).toEqual([
    ['price', 'price currency'],
    [amount, 'EUR'],
    ['Call us', ''],
  ]);
});

test('a change gives a row for each field that differs', () => {
  const [from, to] = ['5', '4'].map((amount) => ({ amount, currency: 'USD' }));
  const change = {
    id: '1-0',
    watchId: 'w',
    type: 'updated',
    detectedAt: 'T',
    diff: { price: { from, to } },
    values: {},
  };
  expect(cells(changesCsv([watch], [change]))[1]).toEqual([
    'T',
    "'@shop",
    watch.url,
    "'@shop",
    'updated',
    'price',
    '5',
    '4',
    'USD',
    '1-0',
  ]);
});
