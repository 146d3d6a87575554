import { MINUTE } from '@/lib/model/time';

/** An address for a blob that lasts long enough for a download to begin. */
export function temporaryUrl(blob: Blob): string {
  const url = URL.createObjectURL(blob);
  setTimeout(() => URL.revokeObjectURL(url), 5 * MINUTE);
  return url;
}

/** Saves a file from a screen, which needs no permission. */
export function saveFile(name: string, blob: Blob): void {
  Object.assign(document.createElement('a'), { href: temporaryUrl(blob), download: name }).click();
}
