import type { VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { Select } from '@/components/ui/inputs';
import { formatMoment } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useStored } from '@/components/ui/use-stored';
import { scheduleBackups } from '@/lib/client/backup';
import { t } from '@/lib/i18n/screens/transfer';
import { mayDownload } from '@/lib/platform/downloads';
import { readBackupRecord } from '@/lib/store/backup-record';
import { readSettings } from '@/lib/store/settings';

const USUAL_DAYS = [0, 1, 7, 30];

export function BackupSchedule(): VNode | null {
  const { data } = useStored(() => Promise.all([readSettings(), readBackupRecord(), mayDownload()]), []);
  if (!data) return null;
  const [{ backupEveryDays: days }, { savedAt, failure }, isAllowed] = data;
  const options = [...new Set([...USUAL_DAYS, days])].map((count) => ({
    value: count,
    label: count === 0 ? t('never') : t('everyDays', { count }),
  }));

  return (
    <Card
      title={t('scheduleTitle')}
      description={`${t('scheduleDescription')} ${savedAt ? t('lastBackup', { time: formatMoment(savedAt) }) : ''}`}
      actions={
        <Select
          label={t('schedule')}
          hideLabel
          value={days}
          options={options}
          onValue={(chosen) => scheduleBackups(chosen).catch(toastError)}
        />
      }
    >
      {days > 0 && !isAllowed && (
        <Banner
          tone="warn"
          title={t('needsDownloads')}
          actions={<ActionButton action={() => scheduleBackups(days)}>{t('allow')}</ActionButton>}
        />
      )}
      {days > 0 && failure && (
        <Banner tone="bad" title={t('backupFailed')}>
          {failure}
        </Banner>
      )}
    </Card>
  );
}
