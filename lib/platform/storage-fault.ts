import { browser } from './browser';

// Kept outside IndexedDB, since that is what failed.
const KEY = 'storageFault';

/** Why checks cannot be saved, if they cannot. */
export async function storageFault(): Promise<string | undefined> {
  return (await browser.storage.local.get(KEY))[KEY] as string | undefined;
}

export function setStorageFault(reason: string | null): Promise<void> {
  return reason === null ? browser.storage.local.remove(KEY) : browser.storage.local.set({ [KEY]: reason });
}
