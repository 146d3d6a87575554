import { getEncoding } from 'encoding-sniffer/sniffer';
import { t } from '@/lib/i18n/import';
import { isObject } from '@/lib/model/json';
import { limits } from '@/lib/model/limits';
import { BACKUP_MANIFEST } from './backup/layout';
import { type Backup, draftOf, readBackup } from './backup/read';
import { datastoreOf, isChangedetectionEntry, isDatastore, readChangedetection } from './convert/changedetection';
import { isDistillExport, readDistill } from './convert/distill';
import { readOpml } from './convert/opml';
import { readUrlList } from './convert/url-list';
import { isUrlwatchFile, readUrlwatch } from './convert/urlwatch';
import type { Draft } from './draft';
import { isZip, listZip, orDamaged, tooLarge, unzip } from './unzip';
import { readWatchFile } from './watch-file';

export interface Import {
  format: 'fieldwatch' | 'backup' | 'distill' | 'changedetection' | 'urlwatch' | 'opml' | 'list';
  draft: Draft;
  backup?: Backup;
}

/** Tells a file's format from its content, whatever it is called, and reads it. Throws words for the user. */
export async function readImport(file: Blob): Promise<Import> {
  const isArchive = isZip(new Uint8Array(await file.slice(0, 4).arrayBuffer()));
  // An archive may be larger, since only the entries that are needed count.
  if (file.size > limits.unpackedImportBytes * (isArchive ? 5 : 1)) throw tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const read = isArchive ? readArchive(bytes) : readText(decode(bytes));
  if (read.format === 'list' && read.draft.watches.length === 0) throw new Error(t('unknownFormat'));
  return read;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getEncoding(bytes, { defaultEncoding: 'utf-8' }), { fatal: true }).decode(bytes);
  } catch {
    throw new Error(t('notText'));
  }
}

function readArchive(archive: Uint8Array): Import {
  const names = [...listZip(archive).keys()];
  // Unpacking an archive and zipping it again puts everything into one folder.
  const manifest = names.find((name) => `/${name}`.endsWith(`/${BACKUP_MANIFEST}`));
  if (manifest) {
    const folder = manifest.slice(0, -BACKUP_MANIFEST.length);
    const entries = [...unzip(archive, (name) => name.startsWith(folder))];
    const backup = readBackup(new Map(entries.map(([name, bytes]) => [name.slice(folder.length), bytes])));
    return { format: 'backup', backup, draft: draftOf(backup) };
  }
  if (names.some(isChangedetectionEntry)) {
    const entries = [...unzip(archive, isChangedetectionEntry)];
    const texts = new Map(entries.map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]));
    return { format: 'changedetection', draft: readChangedetection(datastoreOf(texts)) };
  }
  const isSpreadsheet = names.includes('xl/workbook.xml') || names.includes('content.xml');
  if (isSpreadsheet) throw new Error(t('spreadsheet'));
  const [only, ...others] = unzip(archive, (name) => !/\/$|^__MACOSX/.test(name)).values();
  if (!only || others.length > 0) throw new Error(t('unknownFormat'));
  return readText(decode(only));
}

function readText(written: string): Import {
  // Text that is pasted from a chat or a README comes inside a code fence.
  const text = written.replace(/\r\n?/g, '\n').replace(/^```\w*$/gm, '');
  if (!/\S/.test(text)) throw new Error(t('empty'));
  if (/^\s*(\{|\[\s*[{"\]])/.test(text)) return readJson(orDamaged(() => JSON.parse(text)));
  if (/^\s*<[?!a-z]+[\s>-]/i.test(text)) {
    if (!/<opml[\s>]/i.test(text)) throw new Error(t('unknownFormat'));
    return { format: 'opml', draft: readOpml(text) };
  }
  if (isUrlwatchFile(text)) return { format: 'urlwatch', draft: readUrlwatch(text) };
  return { format: 'list', draft: readUrlList(text) };
}

function readJson(file: unknown): Import {
  if (isDistillExport(file)) return { format: 'distill', draft: readDistill(file) };
  if (isDatastore(file)) return { format: 'changedetection', draft: readChangedetection(file) };
  if (Array.isArray(file) && file.every((item) => typeof item === 'string')) {
    return { format: 'list', draft: readUrlList(file.join('\n')) };
  }
  if (!isObject(file)) throw new Error(t('unknownFormat'));
  if (typeof file.uuid === 'string' && 'url' in file) return readJson({ watching: { [file.uuid]: file } });
  if ('fieldwatchBackup' in file || 'app_guid' in file) throw new Error(t('partOfArchive'));
  if (!('fieldwatch' in file || 'watches' in file)) throw new Error(t('unknownFormat'));
  return { format: 'fieldwatch', draft: readWatchFile(file) };
}
