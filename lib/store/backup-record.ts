import { database } from './database';

/** How scheduled backups have gone. */
export interface BackupRecord {
  savedAt?: number;
  triedAt?: number;
  /** Why the last try failed. */
  failure?: string;
}

export async function readBackupRecord(): Promise<BackupRecord> {
  return ((await (await database()).get('meta', 'backup')) as BackupRecord | undefined) ?? {};
}

export async function putBackupRecord(record: BackupRecord): Promise<void> {
  await (await database()).put('meta', record, 'backup');
}
