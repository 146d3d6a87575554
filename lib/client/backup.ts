import { requestDownloads } from '@/lib/platform/downloads';
import { saveFile } from '@/lib/platform/save-file';
import { storeBackup } from '@/lib/store/backup';
import { readDefinitions } from '@/lib/store/import';
import { updateSettings } from '@/lib/store/settings';
import type { BackupOptions } from '@/lib/transfer/backup/make';
import type { Backup } from '@/lib/transfer/backup/read';
import type { Draft } from '@/lib/transfer/draft';
import { mergeDraft } from '@/lib/transfer/merge';
import { afterWrite } from './after-write';
import type { ImportResult } from './watch-file';

export async function downloadBackup(options?: BackupOptions): Promise<void> {
  const { makeBackup } = await import('@/lib/transfer/backup/make');
  for (const file of await makeBackup(options)) saveFile(file.name, file);
}

/** Restores the backup's watches that `chosen` holds, as it defines them, each with its history. */
export async function restoreBackup({ shared, bundles }: Backup, chosen: Draft): Promise<ImportResult> {
  const { watches, channels, settings, skipped } = mergeDraft(chosen, await readDefinitions());
  const byId = new Map(watches.map(({ watch }) => [watch.id, watch]));
  const restored = bundles.flatMap((bundle) => {
    const watch = byId.get(bundle.watch.id);
    if (!watch) return [];
    const state = watch.paused ? { ...bundle.state, nextDue: undefined } : bundle.state;
    return { ...bundle, watch: { ...bundle.watch, ...watch }, state };
  });
  await afterWrite(storeBackup({ ...shared, channels, settings }, restored));
  return { added: [...byId.keys()], skipped };
}

/** 0 turns scheduled backups off. Asks for a permission, so it must be called straight from a click. */
export async function scheduleBackups(backupEveryDays: number): Promise<void> {
  const asking = backupEveryDays > 0 ? requestDownloads() : undefined;
  await afterWrite(updateSettings({ backupEveryDays }));
  if (asking) await afterWrite(asking);
}
