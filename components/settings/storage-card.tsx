import type { VNode } from 'preact';
import { Card } from '@/components/ui/card';
import { formatBytes } from '@/components/ui/quantities';
import { Stats } from '@/components/ui/stats';
import { formatDuration } from '@/components/ui/time';
import { useLoaded } from '@/components/ui/use-stored';
import { t } from '@/lib/i18n/screens/settings';
import type { Settings } from '@/lib/model/settings';
import { DAY } from '@/lib/model/time';
import { storageUsage } from '@/lib/store/usage';
import { SettingSelect } from './setting-select';

export function StorageCard({ settings }: { settings: Settings }): VNode {
  const { historyDays, evidenceDays, evidenceMegabytes } = settings;
  const { data: usage } = useLoaded(storageUsage, [historyDays, evidenceDays, evidenceMegabytes]);
  const days = (count: number, whenZero: string): string => (count ? formatDuration(count * DAY) : whenZero);
  return (
    <Card title={t('storage')} description={t('storageText')}>
      {usage && (
        <Stats
          stats={[
            { label: t('inUse'), value: formatBytes(usage.bytes), note: t('estimate') },
            {
              label: t('savedPages'),
              value: formatBytes(usage.savedPageBytes),
              note: t('pageCount', { count: usage.savedPages }),
            },
            { label: t('pinnedPages'), value: usage.pinnedPages.toLocaleString(), note: t('neverDeleted') },
          ]}
        />
      )}
      <div class="columns">
        <SettingSelect
          settings={settings}
          name="historyDays"
          choices={[30, 90, 365, 0]}
          describe={(count) => days(count, t('forGood'))}
          deletes={(count) => count > 0 && (historyDays === 0 || count < historyDays)}
        />
        <SettingSelect
          settings={settings}
          name="evidenceDays"
          choices={[0, 7, 30, 90, 365]}
          describe={(count) => days(count, t('notAtAll'))}
          deletes={(count) => count < evidenceDays}
        />
        <SettingSelect
          settings={settings}
          name="evidenceMegabytes"
          choices={[50, 200, 1000, 5000]}
          describe={(megabytes) => formatBytes(megabytes * 1_000_000)}
          deletes={(megabytes) => megabytes < evidenceMegabytes}
        />
      </div>
    </Card>
  );
}
