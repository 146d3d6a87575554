import { MINUTE } from '@/lib/model/time';
import { database, write } from './database';

export async function brokenCount(): Promise<number> {
  return (await database()).countFromIndex('states', 'broken');
}

/** Longest overdue first, so that none starves. */
export async function dueWatchIds(now: number): Promise<string[]> {
  return (await database()).getAllKeysFromIndex('states', 'nextDue', IDBKeyRange.upperBound(now));
}

export async function earliestDue(after = Number.NEGATIVE_INFINITY): Promise<number | undefined> {
  const index = (await database()).transaction('states').store.index('nextDue');
  return (await index.openKeyCursor(IDBKeyRange.lowerBound(after, true)))?.key;
}

/** After the clock was set back, watches would wait for a future that is now far off. */
export async function mendClockJump(now: number): Promise<void> {
  const lastCommitAt = (await (await database()).get('meta', 'lastCommitAt')) as number | undefined;
  if (lastCommitAt === undefined || lastCommitAt < now + MINUTE) return;
  await write(['states', 'meta'], async (transaction) => {
    const states = transaction.objectStore('states');
    const waiting = await states.index('nextDue').getAll(IDBKeyRange.lowerBound(now));
    const fromTheFuture = waiting.filter(({ lastRun }) => !lastRun || lastRun.at > now);
    await Promise.all(fromTheFuture.map((state) => states.put({ ...state, nextDue: now })));
    await transaction.objectStore('meta').put(now, 'lastCommitAt');
  });
}

/** Hosts that sent Retry-After, and until when. */
export async function readHostPauses(): Promise<Map<string, number>> {
  return ((await (await database()).get('meta', 'hostPauses')) as Map<string, number> | undefined) ?? new Map();
}

export async function saveHostPauses(pauses: Map<string, number>): Promise<void> {
  await (await database()).put('meta', pauses, 'hostPauses');
}
