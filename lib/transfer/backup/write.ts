import { strToU8, type Zippable, zipSync } from 'fflate';
import { t } from '@/lib/i18n/export';
import { limits } from '@/lib/model/limits';
import type { SharedData } from '@/lib/store/backup';
import type { WatchBundle } from '@/lib/store/watch-bundle';
import { BACKUP_MANIFEST, BACKUP_VERSION, evidenceEntryName, watchEntryName } from './layout';

/**
 * Zips a backup. What would not fit into one import is written as several parts, each a whole backup of some of the
 * watches, so that everything that is backed up can be restored.
 */
export async function writeBackup(
  shared: SharedData,
  bundles: AsyncIterable<WatchBundle> | Iterable<WatchBundle>,
  madeAt: Date,
  partBytes = limits.unpackedImportBytes,
): Promise<Blob[]> {
  const manifest = (watches: number): Uint8Array =>
    strToU8(JSON.stringify({ fieldwatchBackup: BACKUP_VERSION, madeAt, watches, ...shared }));
  // Zip's own headers count too when a file is chosen.
  const room = 0.95 * partBytes - manifest(Number.MAX_SAFE_INTEGER).length;
  const parts: Blob[] = [];
  let part = { entries: {} as Zippable, watches: 0, bytes: 0 };
  const finishPart = (): void => {
    const zip = zipSync({ [BACKUP_MANIFEST]: manifest(part.watches), ...part.entries }, { level: 3 });
    parts.push(new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' }));
    part = { entries: {}, watches: 0, bytes: 0 };
  };

  for await (const bundle of bundles) {
    const { json, evidence, size } = fitted(bundle, room);
    if (part.watches > 0 && part.bytes + size > room) finishPart();
    part.bytes += size;
    part.entries[watchEntryName(part.watches++)] = json;
    for (const { sha256, gzip } of evidence) {
      part.entries[evidenceEntryName(sha256)] = [new Uint8Array(await gzip.arrayBuffer()), { level: 0 }];
    }
  }
  finishPart();
  return parts;
}

/** Where one watch alone is too large, its oldest unpinned evidence goes, as it soon would in any case. */
function fitted(bundle: WatchBundle, room: number): { json: Uint8Array; size: number } & Pick<WatchBundle, 'evidence'> {
  const encode = (kept: WatchBundle['evidence']): Uint8Array =>
    strToU8(JSON.stringify({ ...bundle, evidence: kept.map(({ gzip: _gzip, ...facts }) => facts) }));
  const whole = encode(bundle.evidence);
  let size = bundle.evidence.reduce((sum, { gzip }) => sum + gzip.size, whole.length);
  const evidence = bundle.evidence.filter(({ pinned, gzip }) => {
    if (pinned || size <= room) return true;
    size -= gzip.size;
    return false;
  });
  if (size > room) throw new Error(t('watchTooLarge', { name: bundle.watch.name }));
  return { json: evidence.length === bundle.evidence.length ? whole : encode(evidence), evidence, size };
}
