import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aroundDifference, excerpts, wordDiff } from '@/components/diff/word-diff';

const side = (pieces, name) => pieces.map((piece) => (typeof piece === 'string' ? piece : piece[name])).join('');

test('whole words and whole numbers change', () => {
  expect(wordDiff('Costs 1,200.50 with cable', 'Costs 1,300.50 with cables')).toEqual([
    'Costs ',
    { from: '1,200.50', to: '1,300.50' },
    ' with ',
    { from: 'cable', to: 'cables' },
  ]);
});

test('neighbouring words are one passage', () => {
  expect(wordDiff('is sold out now', 'is in stock now')).toEqual(['is ', { from: 'sold out', to: 'in stock' }, ' now']);
});

test('text without spaces is compared by character', () => {
  expect(wordDiff('在庫あり', '在庫なし')).toEqual(['在庫', { from: 'あり', to: 'なし' }]);
});

test('the pieces spell both texts', () => {
  const text = fc.array(fc.constantFrom('a', 'word', ' ', '\n', '1.5', '😀', 'é', ', '), { maxLength: 150 });
  fc.assert(
    fc.property(text, text, (a, b) => {
      const pieces = wordDiff(a.join(''), b.join(''));
      expect([side(pieces, 'from'), side(pieces, 'to')]).toEqual([a.join(''), b.join('')]);
    }),
    { seed: 7 },
  );
});

test('a long article shows only the changed paragraphs', () => {
  const paragraphs = Array.from({ length: 400 }, (_, index) => `Clause ${index} applies to every order.`);
  const edited = paragraphs.with(20, 'Clause 20 applies to no order.').with(300, 'Clause 300 applies to one order.');
  const shown = excerpts(wordDiff(paragraphs.join('\n'), edited.join('\n')), 50);
  expect(shown.map((excerpt) => side(excerpt, 'to'))).toEqual([edited[20], edited[300]]);
});

test('a long paragraph is cut at words around the change', () => {
  const filler = 'lorem ipsum '.repeat(100);
  const [excerpt] = excerpts(wordDiff(`${filler}old ${filler}`, `${filler}new ${filler}`), 20);
  expect(side(excerpt, 'to')).toBe('… ipsum lorem ipsum new lorem ipsum lorem …');
});

test('long values are cut around their first difference', () => {
  const filler = 'word '.repeat(200);
  const [from, to] = aroundDifference(`${filler}old ${filler}`, `${filler}new ${filler}`, 60);
  expect(from).toMatch(/^… .{0,20}old .{0,40}…$/);
  expect(to).toContain('new');
});
