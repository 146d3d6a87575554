import { database } from './database';
import type { ReadTransaction, WriteTransaction } from './schema';

/** Kept beside the log, in its transactions, so that the badge and the popup never count changes. */
export interface LogTotals {
  lastSeq: number;
  /** By watch id; a watch with nothing unread has no entry. */
  unread: Map<string, number>;
}

export async function totalsIn(transaction: ReadTransaction): Promise<LogTotals> {
  const stored = (await transaction.objectStore('meta').get('logTotals')) as LogTotals | undefined;
  return stored ?? { lastSeq: 0, unread: new Map() };
}

export async function putTotals(transaction: WriteTransaction, totals: LogTotals): Promise<void> {
  await transaction.objectStore('meta').put(totals, 'logTotals');
}

export function addUnread(totals: LogTotals, watchId: string, count: number): void {
  const sum = (totals.unread.get(watchId) ?? 0) + count;
  if (sum > 0) totals.unread.set(watchId, sum);
  else totals.unread.delete(watchId);
}

export async function unreadByWatch(): Promise<Map<string, number>> {
  return (await totalsIn((await database()).transaction(['meta']))).unread;
}

export async function unreadTotal(): Promise<number> {
  return [...(await unreadByWatch()).values()].reduce((sum, count) => sum + count, 0);
}
