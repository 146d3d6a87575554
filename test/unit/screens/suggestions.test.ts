import { expect, test } from 'vitest';
import { ignorableParts } from '@/components/change/ignorable';
import { betterKey, rowsOnPage } from '@/components/watch/better-key';
import { sortRecords } from '@/components/watch/record-order';
import { compilePattern } from '@/lib/normalise/pattern';

test('a view count can be ignored without the price beside it', () => {
  const parts = ignorableParts('$10, 5 views', '$9, 6 views');
  expect(parts).toHaveLength(2);
  expect(compilePattern(parts[1].pattern).drop('$8, 1,200 views')).toBe('$8, ');
});

const fields = [
  { name: 'title', type: 'text' },
  { name: 'pay', type: 'money' },
  { name: 'city', type: 'text' },
];
const twins = (...rows) => rows.map(([title, pay, city]) => ({ key: 'cook', raw: { title, pay, city } }));

test('a better key adds the field that tells rows apart', () => {
  const rows = rowsOnPage([], twins(['Cook', '$1', 'Oslo'], ['Cook', '$2', 'Bern']));
  expect(betterKey(['title'], fields, rows)).toEqual(['title', 'city']);
});

test('a price is never offered as a key', () => {
  const rows = rowsOnPage([], twins(['Cook', '$1', 'Oslo'], ['Cook', '$2', 'Oslo']));
  expect(betterKey(['title'], fields, rows)).toBeUndefined();
});

test('amounts sort by size, with empty ones last either way', () => {
  const records = ['10', null, '9.5', '100'].map((amount) => ({
    key: amount,
    readings: { pay: { value: amount && { amount, currency: null } } },
  }));
  const order = (descending) => sortRecords(records, { field: 'pay', descending }).map(({ key }) => key);
  expect([order(false), order(true)]).toEqual([
    ['9.5', '10', '100', null],
    ['100', '10', '9.5', null],
  ]);
});
