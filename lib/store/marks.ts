import type { Mark } from '@/lib/model/record';
import { database, write } from './database';
import { ofWatch } from './schema';

/** By record key. */
export async function marksOf(watchId: string): Promise<Map<string, Mark>> {
  const rows = await (await database()).getAll('marks', ofWatch(watchId));
  return new Map(rows.map(({ recordKey, mark }) => [recordKey, mark]));
}

export function putMark(watchId: string, recordKey: string, mark: Mark | undefined): Promise<void> {
  return write(['marks'], async (transaction) => {
    const marks = transaction.objectStore('marks');
    await (mark ? marks.put({ watchId, recordKey, mark }) : marks.delete([watchId, recordKey]));
  });
}
