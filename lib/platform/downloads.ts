import { t } from '@/lib/i18n/export';
import { pause } from '@/lib/model/time';
import { browser } from './browser';
import { defineService } from './messaging';

const POLL_MS = 250;

/** The engine makes scheduled backups, because a Chromium worker cannot give a blob an address. */
export const backupService = defineService<{ make(nothing: null): { name: string; url: string }[] }>('backup');

export function mayDownload(): Promise<boolean> {
  return browser.permissions.contains({ permissions: ['downloads'] });
}

/** Must be called before any `await` in a click handler. */
export function requestDownloads(): Promise<boolean> {
  return browser.permissions.request({ permissions: ['downloads'] });
}

/** Saves into the downloads folder without a prompt, and resolves once the file is whole. */
export async function download(url: string, path: string): Promise<void> {
  const id = await browser.downloads.download({ url, filename: path, saveAs: false, conflictAction: 'uniquify' });
  for (;;) {
    const [{ state = 'interrupted', error = state } = {}] = await browser.downloads.search({ id });
    if (state === 'complete') return;
    if (state === 'interrupted') throw new Error(t('downloadFailed', { reason: String(error) }));
    await pause(POLL_MS);
  }
}
