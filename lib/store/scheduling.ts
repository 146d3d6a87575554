import { MINUTE } from '@/lib/model/time';
import { database, write } from './database';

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

/** Until when a host asked, by Retry-After, to be left alone. */
export async function hostPausedUntil(host: string): Promise<number> {
  return ((await (await database()).get('meta', `pause:${host}`)) as number | undefined) ?? 0;
}

export async function pauseHost(host: string, until: number): Promise<void> {
  await (await database()).put('meta', until, `pause:${host}`);
}

export async function watchIdsAt(urls: string[]): Promise<string[]> {
  const index = (await database()).transaction('watches').store.index('url');
  return (await Promise.all(urls.map((url) => index.getAllKeys(url)))).flat();
}

/** Makes the watches that lacked a site's permission due at once, whatever their back-off. */
export function retryUnpermitted(now: number): Promise<void> {
  return write(['states'], async (transaction) => {
    const states = transaction.objectStore('states');
    const waiting = (await states.index('nextDue').getAll()).filter(({ lastRun }) => lastRun?.cause === 'permission');
    await Promise.all(waiting.map((state) => states.put({ ...state, nextDue: now })));
  });
}
