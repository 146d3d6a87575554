import { type Change, entrySeqOf, type LogEntry } from '@/lib/model/change';
import { database, write } from './database';
import { addUnread, putTotals, totalsIn } from './log-totals';
import { ofWatch, type WriteTransaction } from './schema';

/** A watch's whole log, oldest first. */
export async function changesOf(watchId: string): Promise<Change[]> {
  const entries = await (await database()).getAllFromIndex('log', 'watch', ofWatch(watchId));
  return entries.flatMap((entry) => entry.changes);
}

const ENTRIES_PER_READ = 200;

/** The next changes of all watches, in the order logged; from the start when no id is given. */
export async function changesAfter(changeId?: string): Promise<Change[]> {
  const seq = changeId === undefined ? Number.NEGATIVE_INFINITY : entrySeqOf(changeId);
  const entries = await (await database()).getAll('log', IDBKeyRange.lowerBound(seq), ENTRIES_PER_READ);
  const changes = entries.flatMap((entry) => entry.changes);
  return changes.slice(changes.findIndex(({ id }) => id === changeId) + 1);
}

/** In the order asked for; a change that has been deleted is left out. */
export async function changesById(ids: string[]): Promise<Change[]> {
  const { store } = (await database()).transaction('log');
  const entries = await Promise.all([...new Set(ids.map(entrySeqOf))].map((seq) => store.get(seq)));
  const byId = new Map(entries.flatMap((entry) => entry?.changes ?? []).map((change) => [change.id, change]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export function markRead(changeIds: string[]): Promise<void> {
  const chosen = new Set(changeIds);
  return write(['log', 'meta'], async (transaction) => {
    const log = transaction.objectStore('log');
    const entries = await Promise.all([...new Set(changeIds.map(entrySeqOf))].map((seq) => log.get(seq)));
    await clearUnread(
      transaction,
      entries.filter((entry) => entry !== undefined),
      (change) => chosen.has(change.id),
    );
  });
}

/** Marks every change read, or those of the given watches. */
export function markAllRead(watchIds?: string[]): Promise<void> {
  const chosen = watchIds && new Set(watchIds);
  return write(['log', 'meta'], async (transaction) => {
    const entries = await transaction.objectStore('log').index('unreadSeq').getAll();
    await clearUnread(transaction, entries, (change) => chosen?.has(change.watchId) ?? true);
  });
}

async function clearUnread(
  transaction: WriteTransaction,
  entries: LogEntry[],
  isChosen: (change: Change) => boolean,
): Promise<void> {
  const totals = await totalsIn(transaction);
  await Promise.all(
    entries.map((entry) => {
      const nowRead = entry.changes.filter((change) => change.unread && isChosen(change));
      if (nowRead.length === 0) return undefined;
      for (const change of nowRead) delete change.unread;
      if (!entry.changes.some((change) => change.unread)) delete entry.unreadSeq;
      addUnread(totals, entry.watchId, -nowRead.length);
      return transaction.objectStore('log').put(entry);
    }),
  );
  await putTotals(transaction, totals);
}
