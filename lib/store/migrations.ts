import type { IDBPDatabase } from 'idb';
import { createAlertStores } from './alert-stores';
import { createLinkStores } from './link-stores';
import type { Database, UpgradeTransaction } from './schema';

export type Migration = (database: Database, transaction: UpgradeTransaction) => void | Promise<void>;

function createStores(database: Database): void {
  const watches = database.createObjectStore('watches', { keyPath: 'id' });
  watches.createIndex('group', 'group');
  watches.createIndex('url', 'url');
  const states = database.createObjectStore('states', { keyPath: 'watchId' });
  states.createIndex('nextDue', 'nextDue');
  states.createIndex('broken', 'brokenNoticeAt');
  states.createIndex('repaired', 'repairedAt');
  database.createObjectStore('records', { keyPath: ['watchId', 'index'] });
  database.createObjectStore('memory', { keyPath: ['watchId', 'part'] });
  const log = database.createObjectStore('log', { keyPath: 'seq' });
  log.createIndex('watch', ['watchId', 'seq']);
  log.createIndex('unreadSeq', 'unreadSeq');
  database.createObjectStore('runs', { keyPath: ['watchId', 'firstAt'] });
  database.createObjectStore('checkpoints', { keyPath: ['watchId', 'at'] });
  database.createObjectStore('evidence', { keyPath: ['watchId', 'at'] }).createIndex('at', 'at');
  database.createObjectStore('marks', { keyPath: ['watchId', 'recordKey'] });
  database.createObjectStore('meta');
  createAlertStores(database as IDBPDatabase);
  createLinkStores(database as IDBPDatabase);
}

/** Step n takes the database from version n to n + 1. A step that has been released is never edited. */
export const migrations: Migration[] = [createStores];
