import { expect, test } from 'vitest';
import { changes, read, valueIn } from './read';

test.each([
  ['1,234.5', undefined, 1234.5],
  ['1.234,5', 'en', 1234.5],
  ['1 234 567', 'en', 1234567],
  ['1\u202f234,50', 'fr', 1234.5],
  ['1’234.5', 'de-CH', 1234.5],
  ['12,34,567', 'en-IN', 1234567],
  ['1.015', 'de', 1015],
  ['1.015', 'de_DE.UTF-8', 1015],
  ['1.015', 'en', 1.015],
  ['1.015', '{{lang}}', 1.015],
  ['1,015', 'de', 1.015],
  ['1,015', undefined, 1015],
  ['0.015', 'de', 0.015],
  ['1.5', 'de', 1.5],
  ['.5', 'en', 0.5],
  ['−3,5', 'sv', -3.5],
  ['- 3.5', 'en', -3.5],
  ['Total - 35', 'en', 35],
  ['١٢٬٣٤٥٫٦', 'ar', 12345.6],
  ['१२३', 'hi', 123],
  ['１２３', 'ja', 123],
  ['1万2000', 'ja', 12000],
  ['1.2K views', 'en', 1200],
  ['2,5 Mio.', 'de', 2500000],
  ['5 m', 'en', 5],
  ['1.5e3', 'en', 1500],
  ['1½ kg', 'en', 1.5],
  ['5²', 'en', 5],
  ['47*', 'en', 47],
  ['COVID-19 cases: 42', 'en', 42],
  ['Used 41 GB', 'en', 41],
])('%s in %s is %d', async (text, locale, value) => {
  expect(await valueIn('number', text, locale)).toBe(value);
});

test.each([
  ['1 kg', '1000 g'],
  ['1 kg', '1,000 grams'],
  ['0.1 l', '100ml'],
  ['90 min', '1 h 30 min'],
  ['1.5 GB', '1500 MB'],
  ['1,200', '1200.0'],
  ['12', '12*'],
  ['5 in stock', '5 left'],
  ['4.5 (120 reviews)', '4.5 (121 reviews)'],
  ['5-7 days', '5 to 7 days'],
  ['N/A', '—'],
])('%s to %s is no change', async (from, to) => {
  expect(await changes('number', from, to)).toBe(false);
});

test.each([
  ['Used 41 GB', 'Used 42 GB'],
  ['5', '<5'],
  ['100', '100+'],
  ['5 kg', '5 lb'],
  ['100 Mb', '100 MB'],
  ['5 days', '5 weeks'],
  ['5–7 days', '5–9 days'],
  ['1 h 30 min', '1 h 45 min'],
  ['3/5', '3/6'],
  ['3 of 10', '3 of 12'],
  ['(5)', '5'],
  ['*', '5'],
  ['Pending', 'Withheld'],
  ['9007199254740993', '9007199254740992'],
])('%s to %s is a change', async (from, to) => {
  expect(await changes('number', from, to)).toBe(true);
});

test('units are known in the language of the page', async () => {
  expect(await changes('number', '2 tygodnie', '14 dni', { locale: 'pl' })).toBe(false);
  expect(await changes('number', '2 tygodnie', '2 dni', { locale: 'pl' })).toBe(true);
});

test('machine numbers are read as written, whatever the language', async () => {
  expect(await valueIn('number', { digits: '1.015' }, 'de')).toBe(1.015);
  expect(await valueIn({ type: 'number', attribute: 'data-weight' }, '1.015', 'de')).toBe(1.015);
  expect(await valueIn({ type: 'number', attribute: 'title' }, '1.015', 'de')).toBe(1015);
});

test('the field’s locale beats the page’s', async () => {
  expect(await valueIn({ type: 'number', locale: 'de' }, '1.015', 'en')).toBe(1015);
});

test('what is no number is compared as text', async () => {
  expect(await read('number', '1.2.3')).toEqual({ value: null, compared: '1.2.3', raw: '1.2.3' });
  expect(await read('number', { digits: '1e999' })).toMatchObject({ value: null, compared: '1e999' });
});
