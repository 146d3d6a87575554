import { database } from './database';
import { readWatches, type WatchWithState } from './watches';

export async function watchCount(): Promise<number> {
  return (await database()).count('watches');
}

export async function brokenWatches(limit: number): Promise<WatchWithState[]> {
  return readWatches(await (await database()).getAllKeysFromIndex('states', 'broken', null, limit));
}

/** The latest `limit` of those whose selectors were repaired since then. */
export async function repairedWatches(since: number, limit: number): Promise<WatchWithState[]> {
  const ids = await (await database()).getAllKeysFromIndex('states', 'repaired', IDBKeyRange.lowerBound(since));
  return readWatches(ids.slice(-limit));
}

/** The watches of one page, whatever its query, fragment or trailing slash. Those of the very address come first. */
export async function watchesOnPage(url: string): Promise<WatchWithState[]> {
  const page = withoutQuery(url);
  const range = IDBKeyRange.bound(page, `${page}@`);
  const found = await readWatches(await (await database()).getAllKeysFromIndex('watches', 'url', range));
  return found
    .filter(({ watch }) => withoutQuery(watch.url) === page)
    .sort((a, b) => Number(b.watch.url === url) - Number(a.watch.url === url));
}

function withoutQuery(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/$/, '');
}

export async function brokenCount(): Promise<number> {
  return (await database()).countFromIndex('states', 'broken');
}
