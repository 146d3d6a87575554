import { rewind } from '@/lib/detect/rewind';
import type { Checkpoint } from '@/lib/model/evidence';
import { valuesOf } from '@/lib/model/record';
import type { Run } from '@/lib/model/run';
import { database } from './database';
import { ofWatch } from './schema';

/** The run log, newest first. */
export async function runsOf(watchId: string): Promise<Run[]> {
  const transaction = (await database()).transaction(['states', 'runs']);
  const [state, earlier] = await Promise.all([
    transaction.objectStore('states').get(watchId),
    transaction.objectStore('runs').getAll(ofWatch(watchId)),
  ]);
  return [...earlier, ...(state?.lastRun ? [state.lastRun] : [])].reverse();
}

/** The records as they stood just after `time`. */
export async function recordsAt(watchId: string, time: number): Promise<Checkpoint['records']> {
  const transaction = (await database()).transaction(['records', 'checkpoints', 'log']);
  const [checkpoint, chunks, entries] = await Promise.all([
    transaction.objectStore('checkpoints').get(IDBKeyRange.bound([watchId, time], [watchId, []], true)),
    transaction.objectStore('records').getAll(ofWatch(watchId)),
    transaction.objectStore('log').index('watch').getAll(ofWatch(watchId)),
  ]);
  const later =
    checkpoint?.records ??
    chunks.flatMap((chunk) => chunk.records).map(({ key, readings }) => ({ key, values: valuesOf(readings) }));
  const between = entries.filter(({ at }) => at > time && at < (checkpoint?.at ?? Number.POSITIVE_INFINITY));
  return rewind(
    later,
    between.flatMap((entry) => entry.changes),
  );
}
