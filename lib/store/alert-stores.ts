import type { IDBPDatabase } from 'idb';
import type { Alert, ChannelState, Delivery, OutboxRow, Pace, RuleMemory } from '@/lib/model/alert';
import type { Channel } from '@/lib/model/channel';

export interface AlertStores {
  channels: { key: string; value: Channel };
  channelStates: { key: string; value: ChannelState };
  outbox: { key: [Pace, number, string]; value: OutboxRow };
  ruleMemory: { key: [string]; value: RuleMemory; indexes: { owedAt: number } };
  deliveries: { key: string; value: Delivery; indexes: { seq: number; line: [Delivery['state'], string, number] } };
  /** By delivery id. Kept apart so that reading the queue or the log loads no message. */
  alerts: { key: string; value: Alert };
}

/** The stores that a commit must hold for alerts to be queued with it. */
export const alertStoreNames = ['outbox', 'ruleMemory'] as const;

export function createAlertStores(database: IDBPDatabase): void {
  database.createObjectStore('channels', { keyPath: 'id' });
  database.createObjectStore('channelStates', { keyPath: 'channelId' });
  database.createObjectStore('outbox', { keyPath: ['pace', 'at', 'id'] });
  database.createObjectStore('ruleMemory', { keyPath: ['watchId'] }).createIndex('owedAt', 'owedAt');
  const deliveries = database.createObjectStore('deliveries', { keyPath: 'id' });
  deliveries.createIndex('seq', 'seq');
  deliveries.createIndex('line', ['state', 'channelId', 'seq']);
  database.createObjectStore('alerts');
}
