import { t } from '@/lib/i18n/import';
import { messageOf } from '@/lib/model/failure';
import { isObject } from '@/lib/model/json';
import { describeProblems } from '@/lib/model/problems';
import { watchSchema } from '@/lib/model/watch';
import type { z } from '@/lib/model/zod';
import type { BackedUpWatch, SharedData } from '@/lib/store/backup';
import { definitionOf } from '@/lib/store/watches';
import type { Draft, Remark } from '../draft';
import { orDamaged } from '../unzip';
import { BACKUP_MANIFEST, BACKUP_VERSION, evidenceEntryName, watchEntryName } from './layout';
import { bundleSchema, manifestSchema } from './schema';

export interface Backup {
  madeAt: number;
  shared: SharedData;
  bundles: BackedUpWatch[];
  /** Watches whose part of the backup is damaged. */
  skipped: Remark[];
}

type Entries = Map<string, Uint8Array<ArrayBuffer>>;

export function readBackup(entries: Entries): Backup {
  const manifest = orDamaged(() => jsonOf(entries, BACKUP_MANIFEST));
  if (isObject(manifest) && Number(manifest.fieldwatchBackup) > BACKUP_VERSION) throw new Error(t('laterBackup'));
  const { madeAt, watches, ...shared } = orDamaged(() => checked(manifestSchema, manifest));
  if (watches > entries.size) throw new Error(t('damaged', { detail: t('missingWatches') }));

  const backup: Backup = {
    madeAt: Date.parse(madeAt),
    shared: shared as unknown as SharedData,
    bundles: [],
    skipped: [],
  };
  const ids = new Set<string>();
  for (let index = 0; index < watches; index++) {
    let name = t('watchNumber', { number: index + 1 });
    try {
      const stored = jsonOf(entries, watchEntryName(index));
      if (isObject(stored) && isObject(stored.watch) && stored.watch.name) name = String(stored.watch.name);
      const bundle = bundleOf(stored, entries);
      if (ids.has(bundle.watch.id)) throw new Error(t('repeatedId', { id: bundle.watch.id }));
      ids.add(bundle.watch.id);
      backup.bundles.push(bundle);
    } catch (error) {
      backup.skipped.push({ name, reason: t('damagedWatch', { detail: messageOf(error) }) });
    }
  }
  return backup;
}

/** What the backup defines, to be previewed and merged like any other file. */
export function draftOf({ shared: { channels, settings }, bundles, skipped }: Backup): Draft {
  const watches = bundles.map(({ watch, lostHeaders }) => ({ watch: definitionOf(watch), notes: [], lostHeaders }));
  return { watches, channels, settings, skipped, notes: [] };
}

function bundleOf(stored: unknown, entries: Entries): BackedUpWatch {
  const { watch, state, ...lists } = checked(bundleSchema, stored);
  // A row that named another watch would be written over that watch's own.
  const rows = [state, ...Object.values(lists).flat(), ...lists.log.flatMap((entry) => entry.changes)];
  if (rows.some(({ watchId }) => watchId !== watch.id)) throw new Error(t('foreignRows'));

  const bundle = stored as BackedUpWatch;
  const evidence = bundle.evidence.map((facts) => ({
    ...facts,
    gzip: new Blob([bytesOf(entries, evidenceEntryName(facts.sha256))]),
  }));
  // An alert that a cool-down held back when the backup was made has been sent since, or is stale.
  const ruleMemory = bundle.ruleMemory.map(({ owedAt: _owedAt, ...memory }) => ({ ...memory, cooling: {} }));
  return { ...bundle, ruleMemory, watch: { ...checked(watchSchema, bundle.watch), ...watch }, evidence };
}

function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Error(describeProblems(parsed.error.issues.slice(0, 1)));
  return parsed.data;
}

function bytesOf(entries: Entries, entry: string): Uint8Array<ArrayBuffer> {
  const bytes = entries.get(entry);
  if (!bytes) throw new Error(t('missingEntry', { entry }));
  return bytes;
}

function jsonOf(entries: Entries, entry: string): unknown {
  return JSON.parse(new TextDecoder().decode(bytesOf(entries, entry)));
}
