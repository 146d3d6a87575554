import { HOUR, MINUTE } from '@/lib/model/time';
import { write } from '@/lib/store/database';

const STORES = ['states', 'records', 'log', 'runs', 'evidence'] as const;
const STEP = 31 * HOUR;

/** Runs in the dashboard. Moves sweeps that began at `starts`, seconds apart, to more than a day apart. */
export function spreadOverDays(starts: number[]): Promise<void> {
  const now = Date.now();
  function moved(time: number): number {
    const step = starts.findLastIndex((start) => start <= time);
    return step < 0 || time > now ? time : time - 12 * MINUTE - (starts.length - 1 - step) * STEP;
  }
  function move(value: unknown): unknown {
    if (typeof value === 'number') return moved(value);
    if (typeof value !== 'object' || value === null || value instanceof Blob) return value;
    if (Array.isArray(value)) return value.map(move);
    const entries = Object.entries(value).map(([name, part]) =>
      name === 'detectedAt' ? [name, new Date(moved(Date.parse(part))).toISOString()] : [name, move(part)],
    );
    return Object.fromEntries(entries);
  }
  return write(STORES, async (transaction) => {
    for (const name of STORES) {
      const store = transaction.objectStore(name);
      const rows = await store.getAll();
      await store.clear();
      await Promise.all(rows.map((row) => store.put(move(row) as typeof row)));
    }
  });
}
