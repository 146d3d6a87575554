import { expect, test } from 'vitest';
import { fieldLabel, formatValue } from '@/lib/format/value';

test('money keeps every digit, and shows cents in pairs', () => {
  const digitsOf = (amount) => formatValue({ amount, currency: 'USD' }).replace(/\D/g, '');
  expect(['999.5', '1200', '0.0049', '12345678901234567890.12'].map(digitsOf)).toEqual([
    '99950',
    '1200',
    '00049',
    '1234567890123456789012',
  ]);
});

test('a sign without a code stands where it is written, after any minus', () => {
  expect(formatValue({ amount: '5', currency: '$' })).toBe('$5');
  expect(formatValue({ amount: '-5', currency: '$' })).toBe('-$5');
  expect(formatValue({ amount: '5', currency: 'kr' })).toBe('5 kr');
});

test('names and terms become words', () => {
  expect(['unitPrice', 'unit_price', 'sku'].map(fieldLabel)).toEqual(['Unit price', 'Unit price', 'SKU']);
  expect(formatValue('out_of_stock', 'enum')).toBe('out of stock');
});
