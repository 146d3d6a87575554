// These run in an extension page. They know nothing of the schema, so a dump stays loadable whatever the code becomes.

interface StoreDump {
  name: string;
  keyPath: string | string[] | null;
  indexes: { name: string; keyPath: string | string[] }[];
  rows: [key: IDBValidKey, value: unknown][];
}

export interface DatabaseDump {
  version: number;
  stores: StoreDump[];
}

const NAME = 'fieldwatch';

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** JSON has no Map or Blob. */
async function tagged(value: unknown): Promise<unknown> {
  if (value instanceof Blob) return { $blob: [...new Uint8Array(await value.arrayBuffer())].join() };
  if (value instanceof Map) return { $map: await tagged([...value]) };
  if (Array.isArray(value)) return Promise.all(value.map(tagged));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries((await tagged(Object.entries(value).filter(([, part]) => part !== undefined))) as []);
}

function untagged(_key: string, value: { $blob?: string; $map?: [] } | null): unknown {
  if (value?.$blob) return new Blob([Uint8Array.from(value.$blob.split(','), Number)]);
  return value?.$map ? new Map(value.$map) : value;
}

export async function dumpDatabase(): Promise<DatabaseDump> {
  const database = await settled(indexedDB.open(NAME));
  const transaction = database.transaction([...database.objectStoreNames]);
  const stores = [...database.objectStoreNames].map(async (name) => {
    const store = transaction.objectStore(name);
    const indexes = [...store.indexNames].map((index) => ({ name: index, keyPath: store.index(index).keyPath }));
    const [keys, values] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
    return { name, keyPath: store.keyPath, indexes, rows: keys.map((key, index) => [key, values[index]]) };
  });
  return (await tagged({ version: database.version, stores: await Promise.all(stores) })) as DatabaseDump;
}

/** Makes the database as an earlier release left it. */
export async function loadDatabase(dump: DatabaseDump): Promise<void> {
  const opening = indexedDB.open(NAME, dump.version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of JSON.parse(JSON.stringify(dump.stores), untagged) as StoreDump[]) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const [key, value] of rows) store.put(value, keyPath === null ? key : undefined);
    }
  };
  (await settled(opening)).close();
}
