import type { IDBPDatabase } from 'idb';
import type { Channel } from '@/lib/model/channel';

export interface AlertStores {
  channels: { key: string; value: Channel };
}

/** The stores that a commit must hold for alerts to be queued with it. */
export const alertStoreNames = ['channels'] as const;

export function createAlertStores(database: IDBPDatabase): void {
  database.createObjectStore('channels', { keyPath: 'id' });
}
