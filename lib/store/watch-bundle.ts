import type { StoreValue } from 'idb';
import type { LogEntry } from '@/lib/model/change';
import type { WatchState } from '@/lib/model/state';
import type { StoredWatch } from '@/lib/model/watch';
import { write } from './database';
import { addUnread, putTotals, totalsIn } from './log-totals';
import { ofWatch, type ReadTransaction, type Schema, type WriteTransaction } from './schema';

const keyedByWatch = ['records', 'memory', 'runs', 'checkpoints', 'evidence', 'marks', 'ruleMemory'] as const;
type KeyedByWatch = (typeof keyedByWatch)[number];

export const bundleStores = ['watches', 'states', 'log', 'meta', ...keyedByWatch] as const;

/** All that is stored of one watch. Undoing a delete and restoring a backup both put bundles back. */
export type WatchBundle = { watch: StoredWatch; state: WatchState; log: LogEntry[] } & {
  [Store in KeyedByWatch]: StoreValue<Schema, Store>[];
};

export async function bundleIn(transaction: ReadTransaction, watchId: string): Promise<WatchBundle | undefined> {
  const [watch, state, log, ...rows] = await Promise.all([
    transaction.objectStore('watches').get(watchId),
    transaction.objectStore('states').get(watchId),
    transaction.objectStore('log').index('watch').getAll(ofWatch(watchId)),
    ...keyedByWatch.map((store) => transaction.objectStore(store).getAll(ofWatch(watchId))),
  ]);
  const parts = Object.fromEntries(keyedByWatch.map((store, index) => [store, rows[index]]));
  return watch && ({ watch, state, log, ...parts } as WatchBundle);
}

/** Returns what was deleted, for undo. */
export function deleteWatches(ids: string[]): Promise<WatchBundle[]> {
  return write(bundleStores, (transaction) => removeBundles(transaction, ids));
}

export async function removeBundles(transaction: WriteTransaction, ids: string[]): Promise<WatchBundle[]> {
  const totals = await totalsIn(transaction);
  const stored = await Promise.all(ids.map((id) => transaction.objectStore('watches').getKey(id)));
  const found = await Promise.all(stored.flatMap((id) => (id === undefined ? [] : bundleIn(transaction, id))));
  const bundles = found.filter((bundle) => bundle !== undefined);
  await Promise.all(
    bundles.flatMap(({ watch: { id }, log }) => {
      totals.unread.delete(id);
      return [
        transaction.objectStore('watches').delete(id),
        transaction.objectStore('states').delete(id),
        ...log.map(({ seq }) => transaction.objectStore('log').delete(seq)),
        ...keyedByWatch.map((store) => transaction.objectStore(store).delete(ofWatch(id))),
      ];
    }),
  );
  await putTotals(transaction, totals);
  return bundles;
}

export function restoreWatches(bundles: WatchBundle[]): Promise<void> {
  return write(bundleStores, (transaction) => putBundles(transaction, bundles));
}

/** Replaces watches of the same id. Log entries keep their numbers, so one that is taken fails the whole write. */
export async function putBundles(transaction: WriteTransaction, bundles: WatchBundle[]): Promise<void> {
  await removeBundles(
    transaction,
    bundles.map(({ watch }) => watch.id),
  );
  const totals = await totalsIn(transaction);
  await Promise.all(
    bundles.flatMap((bundle) => [
      transaction.objectStore('watches').put(bundle.watch),
      transaction.objectStore('states').put(bundle.state),
      ...bundle.log.map((entry) => {
        totals.lastSeq = Math.max(totals.lastSeq, entry.seq);
        addUnread(totals, entry.watchId, entry.changes.filter((change) => change.unread).length);
        return transaction.objectStore('log').add(entry);
      }),
      ...keyedByWatch.flatMap((store) => bundle[store].map((row) => transaction.objectStore(store).put(row))),
    ]),
  );
  await putTotals(transaction, totals);
}
