// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { readJson } from '@/lib/extract/json';
import { failure, recipe } from './recipe';

const rows = (text, item, fields, options) => readJson(text, recipe(item, fields), options).rows;

describe('paths', () => {
  const text = '{"data":{"items":[{"id":1,"unit-price":{"net":2.5},"@type":"A"},{"id":2}]}}';

  test.each(['$.data.items[*]', '$.data.items', 'data.items', '.data.items[*]', '$..items', '$.data.items[?@.id]'])(
    'the item path %s gives each row',
    (item) => expect(rows(text, item, { id: 'id' })).toEqual([{ id: { digits: '1' } }, { id: { digits: '2' } }]),
  );

  test.each(["$['unit-price'].net", 'unit-price.net', '$.unit-price.net', '@.unit-price.net', '$..net'])(
    'the field path %s is read inside the item',
    (net) => expect(rows(text, '$.data.items[*]', { net })).toEqual([{ net: { digits: '2.5' } }, { net: null }]),
  );

  test('a name may begin with @', () => expect(rows(text, 'data.items', { type: '@type' })[0].type).toBe('A'));

  test('rows may be arrays or plain values', () => {
    expect(rows('[["a","b"],["c","d"]]', '$[*]', { second: '$[1]' })).toEqual([{ second: 'b' }, { second: 'd' }]);
    expect(rows('["a","b"]', '$', { name: '$' })).toEqual([{ name: 'a' }, { name: 'b' }]);
  });

  test('a broken path is named', () => {
    expect(() => rows(text, '$.data[', { id: 'id' })).toThrow(failure('selector', /\$\.data\[/));
  });

  test('inherited members are not data', () =>
    expect(rows('{"b":"x"}', undefined, { a: 'constructor', b: 'b' })).toEqual([{ a: null, b: 'x' }]));

  test('the next page is optional', () => {
    const next = (value) => readJson(`{"a":[],"next":${value}}`, recipe('a', { x: 'x' }), { next: '$.next' }).next;
    expect([next('"/p2"'), next('null'), next('false')]).toEqual(['/p2', undefined, undefined]);
  });
});

describe('values', () => {
  test('long ids and decimals keep every digit, and can still be filtered on', () => {
    const text = '[{"id": 9007199254740993,"v":0.12345678901234567891,"s":", 12345678901234567890"},{"id":1,"v":0}]';
    expect(rows(text, '$[?@.v > 0.1]', { id: 'id', v: 'v', s: 's' })).toEqual([
      { id: { digits: '9007199254740993' }, v: { digits: '0.12345678901234567891' }, s: ', 12345678901234567890' },
    ]);
  });

  test('the order of members does not change an object’s text', () => {
    const read = (text) => rows(text, undefined, { all: '$' })[0].all;
    expect(read('{"b":[1,{"d":null,"c":true}],"a":"x"}')).toBe('{"a": "x", "b": [1, {"c": true, "d": null}]}');
  });

  test('null is empty, a missing member is absent, and lists flatten', () => {
    const fields = {
      a: 'a',
      b: 'b',
      ok: 'ok',
      tags: { selector: 'tags', type: 'list' },
      all: { selector: 'tags[*]', all: true },
    };
    expect(rows('{"a":null,"ok":false,"tags":["x",2]}', undefined, fields)).toEqual([
      { a: '', b: null, ok: 'false', tags: ['x', '2'], all: 'x\n2' },
    ]);
  });

  test.each(['\ufeff', ")]}',\n", 'while(1);'])('the prefix %j is passed over', (prefix) => {
    expect(rows(`${prefix}{"a":"x"}`, undefined, { a: 'a' })).toEqual([{ a: 'x' }]);
  });
});

describe('an empty list and a missing one', () => {
  test.each([
    ['[]', '$[*]'],
    ['{"items":[]}', '$.items'],
    ['{"items":{}}', '$.items.*'],
    ['{"edges":[]}', '$.edges[*].node'],
    ['{"items":[{"open":false}]}', '$.items[?@.open == true]'],
  ])('%s is empty at %s', (text, item) => expect(rows(text, item, { id: 'id' })).toEqual([]));

  test.each([
    ['{"error":"busy"}', '$.items[*]'],
    ['{"items":null}', '$.items[*]'],
    ['{"items":null}', '$.items'],
    ['{}', '$[*]'],
    ['{"error":"busy"}', '$[?@.open]'],
    ['{"edges":[{"renamed":{}}]}', '$.edges[*].node'],
  ])('%s has no list at %s', (text, item) => {
    expect(() => rows(text, item, { id: 'id' })).toThrow(failure('selector', /no list/));
  });

  test.each([
    ['{"error":"busy"}', undefined],
    ['null', undefined],
    ['{"error":"busy"}', '$[*]'],
    ['{"items":[{"renamed":1}]}', '$.items[*]'],
  ])('%s, which has none of the fields, is no record at %s', (text, item) => {
    expect(() => rows(text, item, { id: 'id' })).toThrow(failure('selector', /“id” was not found/));
  });

  test.each([
    ['', 'blank', /nothing at all/],
    ['<!DOCTYPE html><title>Busy</title>', 'format', /web page, not JSON/],
    ['{"items":[{"id":1}', 'format', /not valid JSON/],
    [`${'['.repeat(100_000)}${']'.repeat(100_000)}`, 'limit', /512 levels/],
  ])('bad answer %# is named', (text, kind, message) => {
    expect(() => rows(text, '$[*]', { id: 'id' })).toThrow(failure(kind, message));
  });
});

describe('embedded in a page', () => {
  const price = (html, embedded = 'script') => rows(html, undefined, { p: 'offer.price' }, { embedded })[0].p;

  test.each([
    '{"offer":{"price":"9 } 5"}}',
    '<!-- {"offer":{"price":"9 } 5"}} -->',
    '//<![CDATA[\n{"offer":{"price":"9 } 5"}}\n//]]>',
    'window.config = {"a":1}; window["state"] = {"offer":{"price":"9 } 5"}}; start();',
    "(function () { /* it's here */ var s = {offer: {price: '9 \\x7d 5', on: !0, off: undefined,},}; })()",
    'window.state = JSON.parse("{\\"offer\\":{\\"price\\":\\"9 \\u007d 5\\"}}")',
  ])('%s', (script) => expect(price(`<script>${script}</script>`)).toBe('9 } 5'));

  test('of several blocks, the one with the fields is read', () => {
    expect(price('<script>{"@type":"BreadcrumbList"}</script><script>{"offer":{"price":"a\nb"}}</script>')).toBe(
      'a\nb',
    );
  });

  test('an element or an attribute can hold it', () => {
    expect(price('<pre>{"offer":{"price":"1"}}</pre>', 'pre')).toBe('1');
    expect(price('<div data-page="{&quot;offer&quot;:{&quot;price&quot;:&quot;2&quot;}}">', 'xpath://@data-page')).toBe(
      '2',
    );
  });

  test('code is not run, and the cause is named', () => {
    expect(() => price('<script>x = {offer: {price: compute()}}</script>')).toThrow(failure('format', /holds no JSON/));
    expect(() => price('<p>Busy</p>')).toThrow(failure('selector', /Nothing on the page/));
  });
});
