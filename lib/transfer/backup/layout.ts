export const BACKUP_VERSION = 1;
export const BACKUP_MANIFEST = 'fieldwatch-backup.json';

export const watchEntryName = (index: number): string => `watches/${index + 1}.json`;
export const evidenceEntryName = (sha256: string): string => `evidence/${sha256}.gz`;
