import type { Change, LogEntry } from '@/lib/model/change';
import { database } from './database';
import { readWatches, type WatchWithState } from './watches';

export interface Feed {
  /** Newest first. */
  changes: Change[];
  /** Whether there are older ones. */
  more: boolean;
  watches: Map<string, WatchWithState>;
}

/** The newest changes of all watches, reading no more of the log than they take up. */
export async function readFeed(kind: 'unread' | 'read' | 'all', limit: number): Promise<Feed> {
  const { store } = (await database()).transaction('log');
  const wanted = ({ unread }: Change): boolean => kind === 'all' || (kind === 'unread') === Boolean(unread);
  const changes: Change[] = [];
  for await (const cursor of (kind === 'unread' ? store.index('unreadSeq') : store).iterate(null, 'prev')) {
    changes.push(...cursor.value.changes.filter(wanted).slice(0, limit + 1 - changes.length));
    if (changes.length > limit) break;
  }
  return feedOf(changes, limit);
}

export async function feedOf(found: Change[], limit: number): Promise<Feed> {
  const changes = found.slice(0, limit);
  const watches = await readWatches([...new Set(changes.map(({ watchId }) => watchId))]);
  return { changes, more: found.length > limit, watches: new Map(watches.map((entry) => [entry.watch.id, entry])) };
}

/** A watch's changes from entry `first` to entry `last`, after those of up to `lead` entries before them. */
export async function changesLeadingTo(watchId: string, first: number, last: number, lead: number): Promise<Change[]> {
  const index = (await database()).transaction('log').store.index('watch');
  const start = (await index.getAllKeys(IDBKeyRange.bound([watchId], [watchId, first]))).slice(-lead - 1)[0];
  const entries = await index.getAll(IDBKeyRange.bound([watchId, start ?? first], [watchId, last]));
  return entries.flatMap((entry) => entry.changes);
}

/** The numbers of the log's entries, oldest first. */
export async function logNumbers(): Promise<number[]> {
  return (await database()).getAllKeys('log');
}

export async function entriesBetween(first: number, last: number): Promise<LogEntry[]> {
  return (await database()).getAll('log', IDBKeyRange.bound(first, last));
}
