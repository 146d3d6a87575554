import { withoutSecrets } from '@/lib/alerts/channels/secrets';
import { readDefinitions, storeImport } from '@/lib/store/import';
import { readSettings } from '@/lib/store/settings';
import type { Draft, Remark } from '@/lib/transfer/draft';
import { mergeDraft } from '@/lib/transfer/merge';
import { withoutHeaders } from '@/lib/transfer/secrets';
import type { WatchFile } from '@/lib/transfer/watch-file';
import { afterWrite } from './after-write';

export interface ImportResult {
  added: string[];
  skipped: Remark[];
  /** Present when a part of something that was imported had to be left out. */
  notes?: Remark[];
}

export async function importWatchFile(file: unknown): Promise<ImportResult> {
  const { readWatchFile } = await import('@/lib/transfer/watch-file');
  return importDraft(readWatchFile(file));
}

export async function importDraft(draft: Draft): Promise<ImportResult> {
  const merged = mergeDraft(draft, await readDefinitions());
  const watches = merged.watches.map(({ watch }) => watch);
  await afterWrite(storeImport({ ...merged, watches }, Date.now()));
  const notes = merged.notes.concat(
    merged.watches.flatMap(({ watch, notes }) => notes.map((reason) => ({ name: watch.name, reason }))),
  );
  return { added: watches.map(({ id }) => id), skipped: merged.skipped, ...(notes.length > 0 && { notes }) };
}

export interface ExportOptions {
  /** Include channels' keys and addresses, and request headers. */
  secrets?: boolean;
  /** Only these watches and their channels, without the settings: a file to share. */
  ids?: string[];
}

export async function exportWatchFile({ secrets = false, ids }: ExportOptions = {}): Promise<WatchFile> {
  const [all, settings] = await Promise.all([readDefinitions(), ids ? {} : readSettings()]);
  const chosen = new Set(ids);
  const watches = all.watches.filter(({ id }) => !ids || chosen.has(id));
  const channels = all.channels.filter(({ id }) => !ids || watches.some((watch) => watch.channels.includes(id)));
  const file: WatchFile = {
    fieldwatch: 1,
    settings,
    channels: secrets ? channels : channels.map(withoutSecrets),
    watches: secrets ? watches : watches.map(withoutHeaders),
  };
  // Stored objects hold properties that are undefined, which plain JSON does not.
  return JSON.parse(JSON.stringify(file));
}
