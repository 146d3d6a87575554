import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { LogEntry } from '@/lib/model/change';
import type { Checkpoint, Evidence } from '@/lib/model/evidence';
import type { Memory } from '@/lib/model/memory';
import type { Mark, StoredRecord } from '@/lib/model/record';
import type { Run } from '@/lib/model/run';
import type { WatchState } from '@/lib/model/state';
import type { StoredWatch } from '@/lib/model/watch';
import type { AlertStores } from './alert-stores';
import type { LinkStores } from './link-stores';

/** Records are stored some hundreds to a row: one row each is fifty times slower to write. */
export interface RecordChunk {
  watchId: string;
  index: number;
  records: StoredRecord[];
}

export interface MemoryPart {
  watchId: string;
  part: keyof Memory;
  value: Memory[keyof Memory];
}

export interface Schema extends DBSchema, AlertStores, LinkStores {
  watches: { key: string; value: StoredWatch; indexes: { group: string; url: string } };
  states: { key: string; value: WatchState; indexes: { nextDue: number; broken: number; repaired: number } };
  records: { key: [string, number]; value: RecordChunk };
  memory: { key: [string, string]; value: MemoryPart };
  log: { key: number; value: LogEntry; indexes: { watch: [string, number]; unreadSeq: number } };
  runs: { key: [string, number]; value: Run };
  checkpoints: { key: [string, number]; value: Checkpoint };
  evidence: { key: [string, number]; value: Evidence; indexes: { at: number } };
  marks: { key: [string, string]; value: { watchId: string; recordKey: string; mark: Mark } };
  meta: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
export type StoreName = StoreNames<Schema>;
export type ReadTransaction = IDBPTransaction<Schema, StoreName[], 'readonly' | 'readwrite'>;
export type WriteTransaction = IDBPTransaction<Schema, StoreName[], 'readwrite'>;
export type UpgradeTransaction = IDBPTransaction<Schema, StoreName[], 'versionchange'>;

/** Every key that starts with the watch's id. An array sorts after any string or number. */
export function ofWatch(watchId: string): IDBKeyRange {
  return IDBKeyRange.bound([watchId], [watchId, []]);
}
