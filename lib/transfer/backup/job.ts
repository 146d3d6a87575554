import type { Job } from '@/lib/background/job';
import { t } from '@/lib/i18n/export';
import { messageOf } from '@/lib/model/failure';
import { DAY, HOUR } from '@/lib/model/time';
import { backupService, download, mayDownload } from '@/lib/platform/downloads';
import { withEngine } from '@/lib/platform/engine-service';
import { keepAlive } from '@/lib/platform/keep-alive';
import { announceWrite } from '@/lib/store/announce';
import { type BackupRecord, putBackupRecord, readBackupRecord } from '@/lib/store/backup-record';
import { readSettings } from '@/lib/store/settings';
import { watchCount } from '@/lib/store/watch-queries';

const RETRY_AFTER = HOUR;

/** Saves a backup into the downloads folder every `backupEveryDays`. */
export const backupJob: Job = async (now, wake) => {
  const { backupEveryDays } = await readSettings();
  if (backupEveryDays === 0 || !(await mayDownload()) || (await watchCount()) === 0) return undefined;
  const record = await readBackupRecord();
  const due = Math.max((record.savedAt ?? 0) + backupEveryDays * DAY, (record.triedAt ?? 0) + RETRY_AFTER);
  if (due > now) return due;
  // Written first, so that a backup that kills the background is not tried again at once.
  await putBackupRecord({ ...record, triedAt: now });
  void keepAlive(saveBackup({ ...record, triedAt: now })).finally(wake);
  return now + RETRY_AFTER;
};

async function saveBackup(record: BackupRecord): Promise<void> {
  try {
    const files = await withEngine(() => backupService.call('make', null));
    await Promise.all(files.map(({ name, url }) => download(url, `${t('backupFolder')}/${name}`)));
    await putBackupRecord({ savedAt: Date.now() });
  } catch (error) {
    await putBackupRecord({ ...record, failure: messageOf(error) });
  }
  announceWrite();
}
