import { database } from './database';

export interface Usage {
  /** All that the browser stores for Fieldwatch, by its own estimate. */
  bytes: number;
  savedPages: number;
  savedPageBytes: number;
  pinnedPages: number;
}

export async function storageUsage(): Promise<Usage> {
  const [{ usage = 0 }, evidence] = await Promise.all([
    navigator.storage.estimate(),
    (await database()).getAll('evidence'),
  ]);
  return {
    bytes: usage,
    savedPages: evidence.length,
    savedPageBytes: evidence.reduce((sum, { gzip }) => sum + gzip.size, 0),
    pinnedPages: evidence.filter(({ pinned }) => pinned).length,
  };
}
