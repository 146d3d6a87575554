import { t } from '@/lib/i18n/export';
import { rawOf, valuesOf } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { saveFile } from '@/lib/platform/save-file';
import { evidenceAround } from '@/lib/store/evidence';
import { changesById, changesOf } from '@/lib/store/log';
import { recordsOf } from '@/lib/store/records';
import { readWatch, readWatches } from '@/lib/store/watches';
import { fileName } from '@/lib/transfer/file-name';
import { type ExportOptions, exportWatchFile } from './watch-file';

export type TableFormat = 'csv' | 'json';

const jsonBlob = (value: unknown): Blob => new Blob([JSON.stringify(value, null, 2)], { type: 'application/json' });
const csvBlob = (text: string): Blob => new Blob([text], { type: 'text/csv' });

async function watchOf(watchId: string): Promise<Watch> {
  const found = await readWatch(watchId);
  if (!found) throw new Error(t('watchGone'));
  return found.watch;
}

export async function downloadWatchFile(options?: ExportOptions): Promise<void> {
  saveFile(fileName(['fieldwatch', 'watches'], 'json'), jsonBlob(await exportWatchFile(options)));
}

export async function downloadRecords(watchId: string, format: TableFormat): Promise<void> {
  const [watch, records] = await Promise.all([watchOf(watchId), recordsOf(watchId)]);
  const blob =
    format === 'csv'
      ? csvBlob((await import('@/lib/transfer/csv')).recordsCsv(watch, records))
      : jsonBlob(
          records.map(({ key, readings, misses, firstSeen }) => ({
            key,
            values: valuesOf(readings),
            raw: rawOf(readings),
            misses,
            firstSeen: new Date(firstSeen),
          })),
        );
  saveFile(fileName([watch.name, 'records'], format), blob);
}

/** The changes of the given watches, or of all, oldest first. */
export async function downloadChanges(watchIds: string[] | undefined, format: TableFormat): Promise<void> {
  const watches = (await readWatches(watchIds)).map(({ watch }) => watch);
  const logs = await Promise.all(watches.map(({ id }) => changesOf(id)));
  const changes = logs.flat().sort((a, b) => Date.parse(a.detectedAt) - Date.parse(b.detectedAt));
  const blob =
    format === 'csv' ? csvBlob((await import('@/lib/transfer/csv')).changesCsv(watches, changes)) : jsonBlob(changes);
  const owner = watchIds?.length === 1 ? watches[0]?.name : undefined;
  saveFile(fileName([owner ?? 'fieldwatch', 'changes'], format), blob);
}

export async function downloadEvidence(changeId: string): Promise<void> {
  const [change] = await changesById([changeId]);
  if (!change) throw new Error(t('changeGone'));
  const detected = new Date(change.detectedAt);
  const [watch, sides, { evidenceArchive }] = await Promise.all([
    watchOf(change.watchId),
    evidenceAround(change.watchId, detected.getTime()),
    import('@/lib/transfer/evidence-archive'),
  ]);
  saveFile(fileName([watch.name, 'evidence'], 'zip', detected), await evidenceArchive(watch, change, sides));
}
