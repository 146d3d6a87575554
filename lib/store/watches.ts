import type { WatchState } from '@/lib/model/state';
import type { StoredWatch, Watch } from '@/lib/model/watch';
import { database } from './database';

export interface WatchWithState {
  watch: StoredWatch;
  state: WatchState;
}

/** Every watch, or those of the given ids that exist. */
export async function readWatches(ids?: string[]): Promise<WatchWithState[]> {
  const transaction = (await database()).transaction(['watches', 'states']);
  const watches = transaction.objectStore('watches');
  const states = transaction.objectStore('states');
  const [foundWatches, foundStates] = await Promise.all(
    ids
      ? [Promise.all(ids.map((id) => watches.get(id))), Promise.all(ids.map((id) => states.get(id)))]
      : [watches.getAll(), states.getAll()],
  );
  // The two stores have the same keys, so their rows line up.
  return (foundWatches as (StoredWatch | undefined)[]).flatMap((watch, index) =>
    watch ? { watch, state: foundStates[index] as WatchState } : [],
  );
}

export async function readWatch(id: string): Promise<WatchWithState | undefined> {
  return (await readWatches([id]))[0];
}

/** The watch as a watch file holds it. */
export function definitionOf({ revision: _revision, createdAt: _createdAt, ...watch }: StoredWatch): Watch {
  return watch;
}
