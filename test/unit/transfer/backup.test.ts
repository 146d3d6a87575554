import { createHash, randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { initialState } from '@/lib/model/state';
import { watchSchema } from '@/lib/model/watch';
import { readBackup } from '@/lib/transfer/backup/read';
import { writeBackup } from '@/lib/transfer/backup/write';
import { evidenceArchive } from '@/lib/transfer/evidence-archive';

const shared = { settings: { hostGapMs: 5 }, channels: [], groups: [], linkDecisions: [] };

function evidenceOf(watchId, at, body, pinned = false) {
  const sha256 = createHash('sha256').update(body).digest('hex');
  return {
    watchId,
    at,
    url: 'https://example.org/',
    contentType: 'text/html',
    sha256,
    pinned,
    gzip: new Blob([gzipSync(body)]),
  };
}

function bundleOf(id, evidence = []) {
  const watch = {
    ...watchSchema.parse({ id, name: id, url: 'https://example.org/', preset: 'page' }),
    revision: 1,
    createdAt: 0,
  };
  const empty = { log: [], records: [], memory: [], runs: [], checkpoints: [], marks: [], ruleMemory: [] };
  return { watch, state: initialState(id), evidence, ...empty };
}

const entriesOf = async (blob) => new Map(Object.entries(unzipSync(new Uint8Array(await blob.arrayBuffer()))));

async function partsOf(bundles, limit) {
  const parts = await writeBackup(shared, bundles, new Date(0), limit);
  return Promise.all(parts.map(entriesOf));
}

test('a backup too large for one import is split into parts that each fit and restore alone', async () => {
  const bundles = ['a', 'b', 'c'].map((id) => bundleOf(id, [evidenceOf(id, 1, randomBytes(8000))]));
  const parts = await partsOf(bundles, 20_000);
  for (const part of parts)
    expect([...part.values()].reduce((sum, { length }) => sum + length, 0)).toBeLessThan(20_000);
  expect(parts.map((part) => readBackup(part).bundles.map(({ watch }) => watch.id))).toEqual([['a', 'b'], ['c']]);
});

test('a watch too large by itself loses its oldest unpinned evidence first', async () => {
  const evidence = [1, 2, 3].map((at) => evidenceOf('a', at, randomBytes(8000), at === 1));
  const [part] = await partsOf([bundleOf('a', evidence)], 20_000);
  expect(readBackup(part).bundles[0].evidence.map(({ at }) => at)).toEqual([1, 3]);
});

test.each([
  ['is cut short', (text) => text.slice(0, 50)],
  ['has a bad address', (text) => text.replace('https://', 'file://')],
  ['holds a row of another watch', (text) => text.replace('"watchId":"a"', '"watchId":"b"')],
  ['has a log that is no list', (text) => text.replace('"log":[]', '"log":7')],
])('a watch that %s fails alone', async (_flaw, spoil) => {
  const [part] = await partsOf([bundleOf('a'), bundleOf('b')]);
  part.set('watches/1.json', strToU8(spoil(strFromU8(part.get('watches/1.json')))));
  const { bundles, skipped } = readBackup(part);
  expect(bundles).toEqual([bundleOf('b')]);
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('damaged') }]);
});

test('a backup of a later version is refused', () => {
  expect(() => readBackup(new Map([['fieldwatch-backup.json', strToU8('{"fieldwatchBackup":2}')]]))).toThrow(
    'later version',
  );
});

test('exported evidence can be checked against its hashes', async () => {
  const [before, after] = ['<p>5', '<p>4'].map((body, at) => evidenceOf('a', at, body));
  const files = await entriesOf(await evidenceArchive(bundleOf('a').watch, { id: '1-0' }, { before, after }));
  const sums = ['before.txt', 'after.txt'].map(
    (name) => `${createHash('sha256').update(files.get(name)).digest('hex')}  ${name}\n`,
  );
  expect(strFromU8(files.get('after.txt'))).toBe('<p>4');
  expect(strFromU8(files.get('SHA256SUMS'))).toBe(sums.join(''));
});
