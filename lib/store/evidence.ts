import type { Evidence } from '@/lib/model/evidence';
import { database, write } from './database';

/** The payload behind the changes of one check, and the one kept before it. */
export async function evidenceAround(watchId: string, at: number): Promise<{ before?: Evidence; after?: Evidence }> {
  const { store } = (await database()).transaction('evidence');
  const [earlier, after] = await Promise.all([
    store.openCursor(IDBKeyRange.bound([watchId], [watchId, at], false, true), 'prev'),
    store.get([watchId, at]),
  ]);
  return { before: earlier?.value, after };
}

/** Keeps both payloads of a check for good, or lets them expire again. */
export async function pinEvidence(watchId: string, at: number, pinned: boolean): Promise<void> {
  const { before, after } = await evidenceAround(watchId, at);
  // The earlier payload may be pinned for its own change, so it is never unpinned from here.
  await putEvidence([pinned ? before : undefined, after].flatMap((found) => (found ? { ...found, pinned } : [])));
}

export function putEvidence(items: Evidence[]): Promise<void> {
  return write(['evidence', 'watches'], async (transaction) => {
    await Promise.all(
      items.map(async (item) => {
        if (await transaction.objectStore('watches').getKey(item.watchId)) {
          await transaction.objectStore('evidence').put(item);
        }
      }),
    );
  });
}
