// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { convertJq, convertJsonPath } from '@/lib/transfer/convert/jq';

test.each([
  ['.', ['$']],
  ['.data.items[0].price', ['$.data.items[0].price']],
  ['.[] | .name', ['$[*].name']],
  ['.["odd key"]."other key"?', ['$["odd key"]["other key"]']],
  ['[.items[].name]', ['$.items[*].name']],
  ['.items | map(.name)', ['$.items[*].name']],
  ['.a, .b', ['$.a', '$.b']],
  ['.items[] | select(.size == "M" and .price < 5) | .price', ['$.items[?@.size == "M" && @.price < 5].price']],
  ['.data | {price, stock: .stock.level}', ['$.data.price', '$.data.stock.level']],
])('jq %s', (program, selectors) => {
  const { item, fields } = convertJq(program);
  expect([item, fields.map(({ selector }) => selector)]).toEqual([undefined, selectors]);
});

test('jq that builds an object for each element gives records', () => {
  expect(convertJq('.items[] | {id, tags: [.tags[]?.slug]}')).toMatchObject({
    item: '$.items[*]',
    fields: [
      { name: 'id', selector: '$.id' },
      { name: 'tags', selector: '$.tags[*].slug', type: 'list' },
    ],
  });
});

test.each(['.items | length', '.a + .b', '[.a[]] | .[0]', '.[] | select(.open)', '..', '"\\(.a)"', ''])(
  'jq %s is refused, not guessed at',
  (program) => expect(() => convertJq(program)).toThrow('does more than select'),
);

test.each([
  ['$..price', '$..price'],
  ["$.'a=b'", "$['a=b']"],
  ['$.[0].in-stock', '$[0].in-stock'],
  ['$.items[?(@.id=5)].name', '$.items[?(@.id==5)].name'],
])('JSONPath %s', (path, strict) => expect(convertJsonPath(path)).toBe(strict));
