import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rewind } from '@/lib/detect/rewind';
import { simulate } from '../../support/simulate';

const settings = { seed: 20270102, numRuns: 150 };
const row = fc.record({
  id: fc.constantFrom(...'abcdefghijklmnAB'),
  title: fc.constantFrom('Night baker', 'Night Baker!', 'Head gardener', ''),
  fee: fc.constantFrom('$1', '$1.00', '$2', 'Ask us', ''),
});
const run = fc.array(row, { maxLength: 16 });
const failure = fc.constantFrom('network', 'timeout', 'status', 'offline', 'sign-in');
const keyed = () => simulate({ id: {}, title: {}, fee: { type: 'money' } }, { key: ['id'] });
const inferred = () => simulate({ id: {}, title: {}, fee: { type: 'money' } });
const sorted = (changes) => changes.map((change) => JSON.stringify(change)).sort();

test.each([
  ['given', keyed],
  ['inferred', inferred],
])('the order of rows never matters when the key is %s', async (_name, start) => {
  const shuffled = run.chain((rows) =>
    fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })),
  );
  const property = fc.asyncProperty(fc.array(shuffled, { maxLength: 6 }), async (runs) => {
    const [one, other] = [start(), start()];
    for (const [rows, reordered] of runs) {
      // Which end of a list a row left by is the one thing that order tells.
      const events = async (world, given) =>
        sorted((await world.check(given)).changes.map(({ quiet, heldBy, ...event }) => event));
      expect(await events(other, reordered)).toEqual(await events(one, rows));
    }
    expect(other.values()).toEqual(one.values());
  });
  await fc.assert(property, settings);
});

test('replaying the log gives the current state, and undoing it gives each past state', async () => {
  const property = fc.asyncProperty(run, fc.array(fc.oneof(run, failure), { maxLength: 12 }), async (first, later) => {
    const world = keyed();
    await world.check(first);
    const baseline = world.values();
    for (const rows of later) await world.check(rows);
    const replayed = structuredClone(baseline);
    for (const { type, recordKey, values, diff } of world.log) {
      if (type === 'removed') delete replayed[recordKey];
      else if (type === 'created') replayed[recordKey] = { ...values };
      else for (const [name, { to }] of Object.entries(diff)) replayed[recordKey][name] = to;
    }
    expect(replayed).toEqual(world.values());
    const current = Object.entries(world.values()).map(([key, values]) => ({ key, values }));
    expect(Object.fromEntries(rewind(current, world.log).map(({ key, values }) => [key, values]))).toEqual(baseline);
  });
  await fc.assert(property, settings);
});

test('no sequence of failed runs touches a record', async () => {
  const property = fc.asyncProperty(
    fc.array(run, { maxLength: 4 }),
    fc.array(failure, { maxLength: 30 }),
    async (runs, failures) => {
      const world = keyed();
      for (const rows of runs) await world.check(rows);
      const [records, logged] = structuredClone([world.stored(), world.log.length]);
      for (const cause of failures) expect((await world.check(cause)).outcome).toBe('failed');
      expect([world.stored(), world.log.length]).toEqual([records, logged]);
    },
  );
  await fc.assert(property, settings);
});

test('an identical body counts exactly as a parsed one', async () => {
  const property = fc.asyncProperty(fc.array(fc.tuple(run, fc.nat(5)), { maxLength: 4 }), async (runs) => {
    const [repeated, parsed] = [keyed(), keyed()];
    let noise = 0;
    for (const [rows, repeats] of runs.filter(([rows]) => rows.length > 0)) {
      for (let time = 0; time <= repeats; time++) {
        const [a, b] = [await repeated.check(rows), await parsed.check(noise++ % 2 ? rows : [...rows, {}])];
        expect([a.outcome, a.changes]).toEqual([b.outcome, b.changes]);
      }
    }
    expect(repeated.stored()).toEqual(parsed.stored());
  });
  await fc.assert(property, settings);
});
