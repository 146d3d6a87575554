import type { Memory } from '@/lib/model/memory';
import type { StoredRecord } from '@/lib/model/record';
import { database } from './database';
import { ofWatch, type RecordChunk } from './schema';

const CHUNK_SIZE = 250;

export interface Contents {
  chunks: RecordChunk[];
  memory: Memory;
  /** The keys of records that the user dismissed. */
  dismissed: Set<string>;
}

export async function recordsOf(watchId: string): Promise<StoredRecord[]> {
  return (await (await database()).getAll('records', ofWatch(watchId))).flatMap((chunk) => chunk.records);
}

export async function contentsOf(watchId: string): Promise<Contents> {
  const transaction = (await database()).transaction(['records', 'memory', 'marks']);
  const [chunks, parts, marks] = await Promise.all([
    transaction.objectStore('records').getAll(ofWatch(watchId)),
    transaction.objectStore('memory').getAll(ofWatch(watchId)),
    transaction.objectStore('marks').getAll(ofWatch(watchId)),
  ]);
  return {
    chunks,
    memory: Object.fromEntries(parts.map(({ part, value }) => [part, value])),
    dismissed: new Set(marks.filter(({ mark }) => mark === 'dismissed').map(({ recordKey }) => recordKey)),
  };
}

/**
 * The chunks to write so that they hold `records`; an empty one is to be deleted.
 * A record that did not change must be the very object that was loaded.
 */
export function changedChunks(watchId: string, chunks: RecordChunk[], records: StoredRecord[]): RecordChunk[] {
  const unplaced = new Map(records.map((record) => [record.key, record]));
  const changed = new Set<RecordChunk>();
  let last: RecordChunk | undefined;
  for (const chunk of chunks) {
    last = { ...chunk, records: [] };
    for (const stored of chunk.records) {
      const current = unplaced.get(stored.key);
      unplaced.delete(stored.key);
      if (current) last.records.push(current);
      if (current !== stored) changed.add(last);
    }
  }
  for (const record of unplaced.values()) {
    if (!last || last.records.length >= CHUNK_SIZE) last = { watchId, index: (last?.index ?? -1) + 1, records: [] };
    last.records.push(record);
    changed.add(last);
  }
  return [...changed];
}
