import type { RuleMemory } from '@/lib/model/alert';
import { entrySeqOf } from '@/lib/model/change';
import { SECOND } from '@/lib/model/time';
import { alertStoreNames } from '@/lib/store/alert-stores';
import { database, write } from '@/lib/store/database';
import { addUnread, putTotals, totalsIn } from '@/lib/store/log-totals';
import type { WriteTransaction } from '@/lib/store/schema';
import { enqueueNews } from '../outbox';
import { takeOwed, tidied } from './cooldown';

export async function nextOwedAt(): Promise<number | undefined> {
  return (await (await database()).transaction('ruleMemory').store.index('owedAt').openKeyCursor())?.key;
}

/** Where a cooldown ended on another value than the user was told, the change that led there alerts after all. */
export function releaseOwed(now: number): Promise<void> {
  return write([...alertStoreNames, 'watches', 'log', 'meta'], async (transaction) => {
    const due = await transaction.objectStore('ruleMemory').index('owedAt').getAll(IDBKeyRange.upperBound(now));
    for (const memory of due) await releaseFor(transaction, memory, now);
  });
}

async function releaseFor(transaction: WriteTransaction, memory: RuleMemory, now: number): Promise<void> {
  const watch = await transaction.objectStore('watches').get(memory.watchId);
  if (!watch || watch.alerts?.muted) return transaction.objectStore('ruleMemory').delete([memory.watchId]);
  const log = transaction.objectStore('log');
  const seqs = new Set(Object.values(memory.cooling).flatMap(({ owed }) => (owed ? entrySeqOf(owed) : [])));
  const entries = (await Promise.all([...seqs].map((seq) => log.get(seq)))).flatMap((entry) =>
    entry?.watchId === watch.id ? entry : [],
  );
  const held = new Map(entries.flatMap(({ changes }) => changes.filter(({ quiet }) => quiet).map((c) => [c.id, c])));
  const changes = takeOwed(memory.cooling, now, held, (watch.alerts?.cooldownSeconds ?? 0) * SECOND);
  for (const change of changes) {
    delete change.quiet;
    delete change.heldBy;
    change.unread = true;
  }
  const totals = await totalsIn(transaction);
  addUnread(totals, watch.id, changes.length);
  await Promise.all([
    ...entries.map(
      (entry) => entry.changes.some(({ unread }) => unread) && log.put({ ...entry, unreadSeq: entry.seq }),
    ),
    putTotals(transaction, totals),
    transaction.objectStore('ruleMemory').put(tidied(memory, now)),
    enqueueNews(transaction, watch, { changes, notices: [], at: now }),
  ]);
}
