import type { IDBPDatabase } from 'idb';

export interface LinkStores {
  links: { key: string; value: { id: string } };
}

export function createLinkStores(database: IDBPDatabase): void {
  database.createObjectStore('links', { keyPath: 'id' });
}
