import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolveLinks } from '@/lib/identity/link/resolve';
import { thingsOf } from '@/lib/identity/link/things';
import { catalogues } from '@/scripts/bench/linking/catalogues';
import { decision, linksOf, listing, listings, round, states } from './support';

const KETTLE = 'Brio Steel Kettle';

describe('a group', () => {
  it('pairs each size with its own', async () => {
    const all = listings({
      a9: "Acme TrailRunner 2 Men's 9",
      a10: "Acme TrailRunner 2 Men's 10",
      b10: 'TrailRunner II – Acme – US10',
      b11: 'TrailRunner II – Acme – US11',
    });
    expect(await states(all)).toEqual({ 'a10 b10': 'linked' });
  });

  it('never links records of one watch', async () => {
    expect(await states(listings({ a1: KETTLE, a2: KETTLE }))).toEqual({});
  });

  it('asks when two records fit equally well', async () => {
    expect(await states(listings({ a1: KETTLE, b1: KETTLE, b2: KETTLE }))).toEqual({
      'a1 b1': 'suggested',
      'a1 b2': 'suggested',
    });
  });

  it('makes one thing of three watches', async () => {
    const all = listings({ a1: KETTLE, b1: 'Steel Kettle by Brio', c1: 'BRIO kettle, steel', c2: 'Volt Lamp' });
    expect(thingsOf(all, await linksOf(all)).map((thing) => thing.length)).toEqual([3, 1]);
  });

  it('does not join two colours through a listing that names none', async () => {
    const all = listings({ a1: 'Brio KT2000 kettle black', b1: 'Brio KT2000 kettle', c1: 'Brio KT2000 kettle white' });
    expect(
      thingsOf(all, await linksOf(all))
        .map((thing) => thing.length)
        .sort(),
    ).toEqual([1, 2]);
  });

  it('takes no link that many rows share for an identifier', async () => {
    const link = 'https://board.test/sign-in';
    expect(
      await states(
        listings({ a1: { title: 'Nurse', link }, a2: { title: 'Cook', link }, b1: { title: 'Pilot', link } }),
      ),
    ).toEqual({});
  });

  it('pairs sizes that share one style number by their size', async () => {
    const tee = (size) => ({ title: 'Tee', brand: 'Acme', sku: 'T-100', size });
    const all = listings({ a1: tee('S'), a2: tee('M'), b2: tee('M'), b3: tee('L') });
    expect(await states(all)).toEqual({ 'a2 b2': 'linked' });
  });

  it('is not misled by shops that number their goods alike', async () => {
    const all = listings({
      a1: { title: KETTLE, sku: '1' },
      a2: { title: 'Volt Lamp', sku: '2' },
      b1: { title: 'Volt Lamp', sku: '1' },
      b2: { title: KETTLE, sku: '2' },
    });
    expect(await states(all)).toEqual({ 'a1 b2': 'linked', 'a2 b1': 'linked' });
  });

  it('finds partners where every word is common', async () => {
    const kinds = [
      'kettle lamp drill chair tent',
      'brio volt acme orbit vista',
      'steel oak glass wool clay',
      'folding smart quiet rugged heated',
      'nordic alpine urban coastal desert',
    ];
    const titles = kinds.reduce(
      (made, words) => made.flatMap((start) => words.split(' ').map((word) => [...start, word])),
      [[]],
    );
    const all = titles.flatMap((words, index) => [
      listing(`a${index}`, words.join(' ')),
      listing(`b${index}`, `${words.toReversed().join(' ')} sale`),
    ]);
    const links = await linksOf(all);
    expect(links.filter(({ records: [a, b] }) => a.recordKey === b.recordKey)).toHaveLength(titles.length);
  }, 30_000);
});

describe('decisions', () => {
  it('link what matching would not, and free the partner that it chose', async () => {
    const all = listings({ a1: KETTLE, b1: KETTLE, b2: 'Wasserkocher' });
    const found = await states(all, [decision(all[0], all[2], 'confirmed')]);
    expect(found['a1 b2']).toBe('confirmed');
    expect(found['a1 b1']).not.toBe('linked');
  });

  it('bring up the next candidate after a rejection', async () => {
    const all = listings({ a1: KETTLE, b1: KETTLE, b2: `${KETTLE} 2L` });
    expect(await states(all, [decision(all[0], all[1], 'rejected')])).toEqual({ 'a1 b2': 'suggested' });
  });

  it('are not undone by a third watch', async () => {
    const all = listings({ a1: KETTLE, b1: KETTLE, c1: KETTLE });
    const things = thingsOf(all, await linksOf(all, [decision(all[0], all[1], 'rejected')]));
    expect(things.some((thing) => thing.includes(all[0]) && thing.includes(all[1]))).toBe(false);
  });

  it('outlast a new title and a new key', async () => {
    const rejected = [decision(listing('a1', KETTLE), listing('b1', KETTLE), 'rejected')];
    expect(await states(listings({ a1: KETTLE, b1: 'Steel Kettle, Brio' }), rejected)).toEqual({});
    expect(await states(listings({ a1: KETTLE, b7: KETTLE }), rejected)).toEqual({});
  });
});

describe('a later round', () => {
  const [left, right] = catalogues(60);
  const all = [
    ...left.map(({ id, name }) => listing(`a${id}`, name)),
    ...right.map(({ id, name }) => listing(`b${id}`, name)),
  ];

  it('matches only what is new or says something else', async () => {
    const { memory } = await round(all);
    const cheaper = all.map((each) => ({ ...each, price: { amount: '1', currency: null } }));
    expect((await round(cheaper, memory)).matched).toBe(0);
    expect((await round([listing('a0', 'Renamed'), listing('c1', 'New'), ...all.slice(5)], memory)).matched).toBe(2);
  });

  it('ends with the sure links of a fresh start, whatever came and went', async () => {
    const sure = (links) =>
      links
        .filter(({ state }) => state === 'linked')
        .map(({ records }) => records[0].recordKey + records[1].recordKey)
        .sort();
    await fc.assert(
      fc.asyncProperty(fc.subarray(all), fc.subarray(all), async (before, after) => {
        const { memory } = await round(after, (await round(before)).memory);
        expect(sure(resolveLinks(after, memory.candidates, []))).toEqual(sure(await linksOf(after)));
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

it('gives well-formed links for any text', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.array(fc.constantFrom('a', '10', 'US', 'gb', '-', '1.', 'for', 'x2', '"')).map((words) => words.join(' ')),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ title: text, brand: text, sku: text, place: text }), { maxLength: 4 }),
      async (rows) => {
        const links = await linksOf(
          rows.flatMap((row, index) => [listing(`a${index}`, row), listing(`b${index}`, row)]),
        );
        for (const { records, score } of links) {
          expect(records[0].watchId).not.toBe(records[1].watchId);
          expect(score > 0 && score <= 1).toBe(true);
        }
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});
