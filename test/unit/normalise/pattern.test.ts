import { expect, test } from 'vitest';
import { ignorePatternFor } from '@/lib/normalise/ignore-pattern';
import { changes, read, valueIn } from './read';

test('a pattern picks its first group, or its whole match', async () => {
  expect(await valueIn({ type: 'number', pattern: 'of (\\d+)' }, '3 of 10')).toBe(10);
  expect(await valueIn({ pattern: 'v\\d+' }, 'Version v12 or v13')).toBe('v12');
  expect(await valueIn({ pattern: 'v\\d+' }, 'No version')).toBeNull();
});

test('a pattern may be written for the lines or for the value as shown', async () => {
  expect(await valueIn({ pattern: '^b.*$', all: true }, 'b1\na\nb2')).toBe('b1\nb2');
  expect(await valueIn({ pattern: 'Total: (\\d+)' }, 'Total:\n5')).toBe('5');
});

test('what is ignored is left out of the value', async () => {
  const field = { ignore: [',? \\d+ views'] };
  expect(await read(field, '$9, 6 views')).toEqual({ value: '$9', raw: '$9, 6 views' });
  expect(await changes(field, '$10, 5 views', '$10, 6 views')).toBe(false);
});

test('a pattern that would backtrack for ever finishes', async () => {
  expect(await valueIn({ pattern: '(a+)+$' }, `${'a'.repeat(5000)}!`)).toBeNull();
});

test.each([
  ['(', /not a valid regular expression/],
  ['(?<=a)b', /looks behind/],
])('the pattern %s fails the check with its reason', async (pattern, message) => {
  await expect(read({ pattern }, 'a')).rejects.toMatchObject({
    kind: 'pattern',
    message: expect.stringMatching(message),
  });
});

test.each([
  ['1098 reviews', '1099 reviews', ['1100 reviews', '1,204 reviews', '1.2K reviews', '1 review'], '1099 ratings'],
  ['Size 4, 1 view', 'Size 4, 2 views', ['Size 4, 30 views'], 'Size 5, 2 views'],
  ['Visitors: 5 Seats: 3', 'Visitors: 6 Seats: 3', ['Visitors: 1 000 Seats: 3'], 'Visitors: 6 Seats: 2'],
  ['Open. Updated 10:32', 'Open. Updated 10:47', ['Open. Updated 11:02'], 'Shut. Updated 10:47'],
  ['Open, token a81f', 'Open, token 77zq', ['Open, token k2'], 'Shut, token a81f'],
  ['Tip: eat well. Open', 'Tip: sleep a lot. Open', ['Tip: walk. Open'], 'Tip: walk. Shut'],
  ['在庫あり 閲覧12回', '在庫あり 閲覧13回', ['在庫あり 閲覧140回'], '在庫なし 閲覧13回'],
  ['Été: chaud', 'Été: très froid', ['Été: doux'], 'Hiver: doux'],
])('ignoring %s → %s covers its like, and nothing else', async (from, to, alike, different) => {
  const field = { ignore: [ignorePatternFor(from, to)] };
  for (const text of [to, ...alike]) {
    expect(await changes(field, from, text), text).toBe(false);
  }
  expect(await changes(field, from, different)).toBe(true);
});

test('ignoring a diff in which a price moved too spares the price', async () => {
  expect(await valueIn({ ignore: [ignorePatternFor('$10, 5 views', '$9, 6 views')] }, '$8, 7 views')).toBe('$8,');
});

test('equal texts leave nothing to ignore', () => {
  expect(ignorePatternFor('a  b', 'a b')).toBeNull();
});
