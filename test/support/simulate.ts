import { checkWatch } from '@/lib/check/check-watch';
import { fullReply } from '@/lib/fetch/http';
import { CheckFailure } from '@/lib/model/failure';
import { valuesOf } from '@/lib/model/record';
import { initialState } from '@/lib/model/state';
import { watchSchema } from '@/lib/model/watch';

/** A JSON list watch with the clock, network and store in memory. `fields` maps names to options. */
export function simulate(fields, options = {}) {
  const defined = Object.entries(fields).map(([name, field]) => ({ name, selector: `$.${name}`, ...field }));
  const watch = watchSchema.parse({
    url: 'https://example.org/',
    source: 'json',
    item: '$[*]',
    fields: defined,
    ...options,
  });
  const chunks = new Map();
  let memory = {};
  const world = {
    watch,
    now: Date.parse('2027-01-04T12:00:00Z'),
    state: initialState(watch.id),
    log: [],
    notices: [],
    stored: () => [...chunks.values()].flatMap((chunk) => chunk.records),
    values: () => Object.fromEntries(world.stored().map(({ key, readings }) => [key, valuesOf(readings)])),
    memory: () => memory,
    /** Checks an hour later. The site answers with `rows`, or fails when given a cause. */
    async check(rows, after = 3_600_000) {
      world.now += after;
      const send = async () => {
        if (typeof rows === 'string') throw new CheckFailure(rows, rows);
        const bytes = new TextEncoder().encode(JSON.stringify(rows));
        return fullReply({
          url: watch.url,
          redirected: false,
          contentType: 'application/json',
          contentLanguage: 'en',
          bytes,
        });
      };
      const contentsOf = async () => structuredClone({ chunks: [...chunks.values()], memory, dismissed: new Set() });
      const { write, run } = await checkWatch(world, { now: () => world.now, network: { send }, contentsOf });
      for (const chunk of write.chunks) chunks.set(chunk.index, chunk);
      memory = { ...memory, ...write.memory };
      world.state = write.state;
      world.log.push(...write.changes);
      world.notices.push(...write.notices);
      return { ...run, changes: write.changes, written: write.chunks.length };
    },
  };
  return world;
}
