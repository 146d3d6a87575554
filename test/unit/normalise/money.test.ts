import { expect, test } from 'vitest';
import { changes, read, valueIn } from './read';

test.each([
  ['1.015 EUR', 'de', '1015', 'EUR'],
  ['179,95 EUR', 'de', '179.95', 'EUR'],
  ['$999.50', 'en-US', '999.5', 'USD'],
  ['$999.50', 'en-AU', '999.5', 'AUD'],
  ['$999.50', 'en', '999.5', '$'],
  ['$5 CAD', 'en-US', '5', 'CAD'],
  ['CAD $5', 'en-US', '5', 'CAD'],
  ['R$ 1.299,90', undefined, '1299.9', 'BRL'],
  ['£1,200', undefined, '1200', 'GBP'],
  ['1 299 kr', 'sv', '1299', 'SEK'],
  ['1 299 kr', 'en', '1299', 'kr'],
  ['¥1,980', 'ja', '1980', 'JPY'],
  ['1.5万円', 'ja', '15000', 'JPY'],
  ['CHF 1’049.–', 'de-CH', '1049', 'CHF'],
  ['50,- Kč', 'cs', '50', 'CZK'],
  ['Rp 350.000', 'en', '350000', 'IDR'],
  ['KWD 12.500', undefined, '12.5', 'KWD'],
  ['$3.459', 'en', '3.459', '$'],
  ['₹1,23,456', 'en-IN', '123456', 'INR'],
  ['١٢٦ ر.س', 'ar', '126', 'SAR'],
  ['35€99', 'fr', '35.99', 'EUR'],
  ['119, 95 €', 'de', '119.95', 'EUR'],
  ['1.837, 32 €', undefined, '1837.32', 'EUR'],
  ['1,235€ 99', undefined, '1235.99', 'EUR'],
  ['$12 99', 'en', '12.99', '$'],
  ['2 x 500 ml 4,99', 'de', '4.99', null],
  ['(12,34 €)', 'de', '12.34', 'EUR'],
  ['99p', 'en-GB', '0.99', 'GBP'],
  ['$1.2M', 'en', '1200000', '$'],
  ['-$5.00', 'en', '-5', '$'],
  ['$-5', 'en', '-5', '$'],
  ['−5,00 €', 'de', '-5', 'EUR'],
  ['($1,200.00)', 'en', '-1200', '$'],
  ['Price - $5', 'en', '5', '$'],
  ['10–20 €', 'de', '10', 'EUR'],
  ['3 for $10', 'en', '10', '$'],
  ['20% off: $8', 'en', '8', '$'],
  ['$10, 25 views', 'en', '10', '$'],
  ['Was $20, now $15', 'en', '15', '$'],
  ['12345678901234567890.12', 'en', '12345678901234567890.12', null],
  ['Free!', 'en', '0', null],
  ['Kostenlos', 'de', '0', null],
  ['Entrée gratuite', 'fr', '0', null],
  ['無料', 'ja', '0', null],
])('%s in %s is %s %s', async (text, locale, amount, currency) => {
  expect(await valueIn('money', text, locale)).toEqual({ amount, currency });
});

test.each([
  'Call for price',
  'Call 555-1234',
  'Ask for a free quote',
  'Not free',
  '40% off',
  'Free shipping on orders over $50',
  'Coming July 2027',
])('%s is no price, and is compared as text', async (text) => {
  expect(await read('money', text)).toEqual({ value: null, compared: text, raw: text });
});

test.each([
  ['$1,200', '$1200.00'],
  ['$5', 'USD 5'],
  ['$5', 'US$5.00'],
  ['5 €', 'EUR 5,00'],
  ['Free', '$0.00'],
  ['$30/mo', '$30 per month'],
  ['$10, 5 views', '$10, 6 views'],
])('%s to %s is no change', async (from, to) => {
  expect(await changes('money', from, to, { locale: 'en' })).toBe(false);
});

test.each([
  ['$5', '€5'],
  ['USD 5', 'CAD 5'],
  ['$10 – $20', '$10 – $25'],
  ['$10-20', '$10-25'],
  ['$20 $15', '$20 $12'],
  ['$30/month', '$30/year'],
  ['Call for price', 'Sold out'],
])('%s to %s is a change', async (from, to) => {
  expect(await changes('money', from, to, { locale: 'en' })).toBe(true);
});

test('a machine amount keeps its point and its currency', async () => {
  expect(await valueIn('money', { digits: '1.015', currency: 'eur' }, 'de')).toEqual({
    amount: '1.015',
    currency: 'EUR',
  });
  expect(await valueIn({ type: 'money', attribute: 'content' }, '1.500', 'de')).toEqual({
    amount: '1.5',
    currency: null,
  });
});
