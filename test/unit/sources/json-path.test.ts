import fc from 'fast-check';
import { query } from 'jsonpath-rfc9535';
import { expect, test } from 'vitest';
import { follow } from '@/lib/extract/json-path';
import { parsePath } from '@/lib/extract/json-path-syntax';
import { parseJson, stringify } from '@/lib/extract/json-value';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4, depthSize: 'xlarge' },
    fc.constantFrom(0, 1, 2, 'a', 'ab', true, null),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('a', 'b'), tie('value'), { noNullPrototype: true }),
  ),
}));
const operand = fc.constantFrom('@', '@.a', '@.b', '$.a', '1', "'a'", 'null', 'length(@)', 'count(@.*)', 'value(@.*)');
const comparison = fc
  .tuple(operand, fc.constantFrom('==', '!=', '<', '<=', '>', '>='), operand)
  .map((parts) => parts.join(' '));
const condition = fc.oneof(
  comparison,
  fc.constantFrom('@.a', '!@.b', "match(@, 'a.')", "search(@, 'b')", '@.a && @.b', '@.a || @[1]'),
);
const segment = fc.oneof(
  fc.constantFrom('.a', '.b', '.*', '[*]', '[0]', '[-1]', "['a',1]", '..a', '..*'),
  condition.map((text) => `[?${text}]`),
);

test('finds what the reference evaluator finds', () => {
  fc.assert(
    fc.property(value, fc.array(segment, { minLength: 1, maxLength: 2 }), (json, segments) => {
      const path = `$${segments.join('')}`;
      expect(follow(parsePath(path), json).map(stringify).sort()).toEqual(query(json, path).map(stringify).sort());
    }),
    { seed: 9535, numRuns: 4000 },
  );
});

test.each([
  ['1:3', 'bc'],
  ['-2:', 'de'],
  [':-9', ''],
  ['::2', 'ace'],
  ['::-1', 'edcba'],
  ['3:0:-2', 'db'],
  ['9:-9:-3', 'eb'],
  ['::0', ''],
])('the slice [%s] of abcde is “%s”', (slice, expected) => {
  expect(follow(parsePath(`$[${slice}]`), [...'abcde']).join('')).toBe(expected);
});

test('a pattern that would make a backtracking engine hang comes to an end', () => {
  expect(follow(parsePath("$[?match(@, '(a+)+b')]"), ['a'.repeat(5000), 'aab'])).toEqual(['aab']);
});

test('any JSON reads back as itself', () => {
  fc.assert(
    fc.property(fc.json(), (text) => {
      expect(JSON.parse(stringify(parseJson(text)))).toEqual(JSON.parse(text));
    }),
    { seed: 1 },
  );
});
