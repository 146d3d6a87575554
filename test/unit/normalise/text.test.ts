import { describe, expect, test } from 'vitest';
import { SUPPLIED } from '@/lib/model/supplied-fields';
import { canonicalUrl } from '@/lib/normalise/url';
import { changes, read, valueIn } from './read';

describe('text', () => {
  test('is composed, on one line, without invisible characters', async () => {
    const raw = ' Cafe\u0301\u200b\u00a0 au\nla\u00adit ';
    expect(await read('text', raw)).toEqual({ value: 'Café au lait', raw });
  });

  test('keeps its ages in the value', async () => {
    expect(await read('text', 'Job A, posted 1 hour ago')).toMatchObject({
      value: 'Job A, posted 1 hour ago',
      compared: 'Job A, posted',
    });
  });

  test.each([
    ['Job A, posted 1 hour ago', 'Job A, posted 2 hours ago', 'en'],
    ['Job A · just now', 'Job A · about an hour ago', 'en'],
    ['Job A (23h ago)', 'Job A (yesterday)', 'en'],
    ['Job A, 29 days ago', 'Job A, 30+ days ago', undefined],
    ['Stelle, vor 5 Minuten', 'Stelle, vor einer Stunde', 'de'],
    ['Stelle, vor 5 Min.', 'Stelle, vor 2 Tagen', 'en'],
    ['Poste, il y a 3 heures', "Poste, il y a plus d'un an", 'fr'],
    ['Вакансия, 21 минуту назад', 'Вакансия, вчера', 'ru'],
    ['求人 3分前に更新', '求人 2時間前に更新', 'ja'],
  ])('%s to %s is no change', async (from, to, locale) => {
    expect(await changes('text', from, to, { locale })).toBe(false);
  });

  test.each([
    ['Used 41 GB', 'Used 42 GB'],
    ['Ships in 3 days', 'Ships in 5 days'],
    ['Ships today', 'Ships tomorrow'],
    ['Job 7 1 hour ago', 'Job 8 1 hour ago'],
    ['3 days to go', '2 days to go'],
    ['Open', 'open'],
  ])('%s to %s is a change', async (from, to) => {
    expect(await changes('text', from, to)).toBe(true);
  });

  test('of an article keeps its lines, and is compared without them', async () => {
    const field = { name: 'text', selector: SUPPLIED };
    expect(await valueIn(field, 'One \n\n two')).toBe('One\ntwo');
    expect(await changes(field, 'One\ntwo', 'One two')).toBe(false);
  });
});

describe('nothing', () => {
  test.each(['', ' ', '-', '—', 'N/A', 'n/a', 'null'])('is written "%s" in any field', async (raw) => {
    for (const type of ['text', 'enum', 'number', 'money', 'date', 'url', 'list']) {
      expect(await read(type, raw)).toEqual({ value: null, raw });
    }
  });

  test.each(['None', 'NA', 'Nil'])('is not what %s means as text', async (raw) => {
    expect(await valueIn('text', raw)).toBe(raw);
    expect(await read('number', raw)).toEqual({ value: null, raw });
  });
});

test('an enum is folded, then mapped', async () => {
  const field = { type: 'enum', vocabulary: { 'Under  Review': 'Pending', GRÖSSE: 'size' } };
  const values = await Promise.all(['under review', 'PENDING', 'Größe', 'Closed'].map((text) => valueIn(field, text)));
  expect(values).toEqual(['Pending', 'Pending', 'size', 'closed']);
});

test('a list is sorted, without blanks', async () => {
  expect(await valueIn('list', ['b', ' ', 'a ', 'b'])).toEqual(['a', 'b', 'b']);
  expect(await changes('list', ['x, 1 day ago', 'y'], ['y', 'x, 2 days ago'])).toBe(false);
});

describe('a link', () => {
  test.each([
    ['../issues/3', 'https://example.org/issues/3'],
    ['HTTP://WWW.Example.com:80/A/?b=2&utm_source=x&a=1&fbclid=y', 'http://www.example.com/A/?a=1&b=2'],
    ['/p;jsessionid=AB12?PHPSESSID=1&sid=9f8a7b6c', 'https://example.org/p'],
    ['/bills?session=2026&ref=main&flag', 'https://example.org/bills?flag&ref=main&session=2026'],
    ['/s?tag=b&tag=a&q=a+b%2fc', 'https://example.org/s?q=a+b%2Fc&tag=b&tag=a'],
    ['/app#/orders/7', 'https://example.org/app#/orders/7'],
    ['/a#:~:text=hello', 'https://example.org/a'],
    ['mailto:someone@example.org', 'mailto:someone@example.org'],
    ['javascript:void(0)', null],
  ])('%s is %s', async (text, value) => {
    expect(await valueIn('url', text)).toBe(value);
  });

  test('is the same with or without its trailing slash', async () => {
    expect(await changes('url', '/a/?x=1', '/a?x=1')).toBe(false);
    expect(canonicalUrl('/a/', 'https://example.org')).toBe('https://example.org/a');
  });
});
