import type { IDBPDatabase } from 'idb';
import type { MatchMemory } from '@/lib/identity/link/candidates';
import type { Decision, GroupSettings, Link, Offers } from '@/lib/model/link';

/** Records that were announced to one destination, so that their twins on other sites need not be. */
export interface Announcements {
  watchId: string;
  destination: string;
  /** When each was detected, by record key. */
  detectedAt: Map<string, number>;
}

/** `groups` and `linkDecisions` are the user's. The rest is derived, with one row to a group since writes are dear. */
export interface LinkStores {
  groups: { key: string; value: GroupSettings };
  linkDecisions: { key: string; value: Decision };
  links: { key: string; value: { group: string; links: Link[] } };
  linkMemory: { key: string; value: { group: string; memory: MatchMemory; offers?: Offers } };
  /** What the group's links were made from. */
  linkStamps: { key: string; value: { group: string; stamp: string } };
  announcements: { key: [string, string]; value: Announcements };
}

export const derivedLinkStores = ['links', 'linkMemory', 'linkStamps'] as const;

export function createLinkStores(database: IDBPDatabase): void {
  database.createObjectStore('groups', { keyPath: 'name' });
  database.createObjectStore('linkDecisions', { keyPath: 'id' });
  for (const name of derivedLinkStores) database.createObjectStore(name, { keyPath: 'group' });
  database.createObjectStore('announcements', { keyPath: ['watchId', 'destination'] });
}
