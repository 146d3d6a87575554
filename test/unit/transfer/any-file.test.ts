// @vitest-environment jsdom
import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { watchSchema } from '@/lib/model/watch';
import { draftOf, read, watchesOf, zip } from './read';

const seeded = { seed: 7, numRuns: 200 };

function withClaimedSize(archive, size) {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return new Uint8Array(bytes);
}

test('an archive is refused by the size that it claims, or by outgrowing it', async () => {
  const archive = zip({ 'url-watches.json': randomBytes(300_000) });
  await expect(read(withClaimedSize(archive, 200_000_001))).rejects.toThrow('more than 200 MB');
  await expect(read(withClaimedSize(archive, 10))).rejects.toThrow('not the size that it claims');
});

test.each([
  ['', 'nothing in this file'],
  ['{"fieldwatch": 1, "watches": [', 'damaged or incomplete'],
  ['Dear diary', 'No watches or web addresses'],
  ['<!doctype html><p>https://example.org/', 'No watches or web addresses'],
  [zip({ 'xl/workbook.xml': 0 }), 'spreadsheet'],
  [zip({ 'url-watches.json': {} }).slice(0, 40), 'damaged or incomplete'],
])('refusal %#', (content, words) => expect(read(content)).rejects.toThrow(words));

const entryWith = (names) =>
  fc.dictionary(fc.constantFrom(...names), fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(fc.string())));
const url = 'https://example.org/';

test.each([
  [
    'a watch file',
    ['url', 'fields', 'key', 'request', 'alerts', 'source', 'id'],
    (entry) => ({
      fieldwatch: 1,
      watches: [
        { url, preset: 'page' },
        { url, ...entry },
      ],
    }),
  ],
  [
    'Distill',
    ['uri', 'config', 'schedule', 'tags', 'state', 'name'],
    (entry) => ({
      client: {},
      data: [
        { uri: `${url}feed`, config: '{}' },
        { uri: url, ...entry },
      ],
    }),
  ],
  [
    'changedetection.io',
    [
      'title',
      'include_filters',
      'ignore_text',
      'tags',
      'headers',
      'time_between_check',
      'time_schedule_limit',
      'notification_urls',
    ],
    (entry) => ({ watching: { a: { url }, b: { url, ...entry } } }),
  ],
  [
    'urlwatch',
    ['name', 'filter', 'data', 'headers', 'tags', 'timeout'],
    (entry) => `url: ${url}\n---\n${JSON.stringify({ url, ...entry })}`,
  ],
])('whatever an entry of %s holds, it is imported valid or listed, and harms no other', (_format, names, fileWith) =>
  fc.assert(
    fc.asyncProperty(entryWith(names), async (entry) => {
      const { watches, skipped } = await draftOf(fileWith(entry));
      expect(watches.length).toBeGreaterThan(0);
      expect(watches.length + skipped.length).toBe(2);
      for (const { watch } of watches) watchSchema.parse(watch);
      for (const { name, reason } of skipped) {
        expect(typeof name).toBe('string');
        expect(reason).not.toMatch(/is not a function|Cannot (read|convert)|not iterable/);
      }
    }),
    seeded,
  ),
);

test('a damaged archive is read or refused in our own words', () => {
  const archive = zip({ 'url-watches.json': { watching: { a: { url } } } });
  return fc.assert(
    fc.asyncProperty(fc.nat(archive.length - 1), fc.nat(255), async (at, byte) => {
      const outcome = await read(archive.with(at, byte)).then(
        () => 'Read',
        ({ message }) => message,
      );
      expect(outcome).toMatch(/^(Read|This file|No watches)/);
    }),
    seeded,
  );
});

test('any list of addresses comes back as written', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.webUrl({ withQueryParameters: true }), { minLength: 1 }), async (urls) => {
      const table = `url,name\n${urls.map((address) => `"${address}",x`).join('\n')}`;
      expect((await watchesOf(table)).map((watch) => watch.url)).toEqual(urls);
    }),
    { ...seeded, numRuns: 50 },
  ));
