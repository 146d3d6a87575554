import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { t } from '@/lib/i18n/import';
import { messageOf } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';

/** Small enough that a slice cannot unpack to much, whatever the archive claims. */
const SLICE_BYTES = 16_384;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 255) < 8;
}

export function tooLarge(): Error {
  return new Error(t('tooLarge', { megabytes: limits.unpackedImportBytes / 1_000_000 }));
}

/** Each entry's name and the size that it claims to unpack to. */
export function listZip(archive: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  orDamaged(() =>
    unzipSync(archive, {
      filter: ({ name, originalSize }) => {
        sizes.set(name, originalSize);
        return false;
      },
    }),
  );
  return sizes;
}

/** Unpacks only the wanted entries, and stops as soon as one outgrows the size that it claimed. */
export function unzip(archive: Uint8Array, isWanted: (name: string) => boolean): Map<string, Uint8Array<ArrayBuffer>> {
  const sizes = [...listZip(archive)].filter(([name]) => isWanted(name));
  if (sizes.reduce((sum, [, size]) => sum + size, 0) > limits.unpackedImportBytes) throw tooLarge();
  const entries = new Map(sizes.map(([name, size]) => [name, new Uint8Array(size)]));
  const unfinished = new Set(entries.keys());

  const reader = new Unzip((file) => {
    const bytes = entries.get(file.name);
    if (!bytes) return;
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if (filled + chunk.length > bytes.length) throw new Error(t('wrongSize', { entry: file.name }));
      bytes.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === bytes.length) unfinished.delete(file.name);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  orDamaged(() => {
    for (let start = 0; start < archive.length; start += SLICE_BYTES) {
      reader.push(archive.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= archive.length);
    }
    for (const entry of unfinished) throw new Error(t('wrongSize', { entry }));
  });
  return entries;
}

export function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Error(t('damaged', { detail: messageOf(error) }));
  }
}
