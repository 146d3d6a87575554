import type { VNode } from 'preact';
import { AlertSettings } from '@/components/alerts/alert-settings';
import { Card } from '@/components/ui/card';
import { PageHeader } from '@/components/ui/page-header';
import { formatDuration } from '@/components/ui/time';
import { useStored } from '@/components/ui/use-stored';
import { t } from '@/lib/i18n/screens/settings';
import { SECOND } from '@/lib/model/time';
import { readSettings } from '@/lib/store/settings';
import { SettingSelect } from './setting-select';
import { StorageCard } from './storage-card';

export function SettingsPage(): VNode {
  const { data: settings } = useStored(readSettings, []);
  const describeGap = (gap: number): string =>
    gap === 0 ? t('noGap') : gap % SECOND ? t('milliseconds', { count: gap }) : formatDuration(gap);
  return (
    <>
      <PageHeader title={t('title')} description={t('description')} />
      {settings && (
        <div class="stack">
          <AlertSettings />
          <Card title={t('checking')} description={t('gapText')}>
            <div class="columns keep-width">
              <SettingSelect
                settings={settings}
                name="hostGapMs"
                choices={[0, 250, 500, 1000, 2000, 5000, 10_000, 30_000]}
                describe={describeGap}
              />
            </div>
          </Card>
          <StorageCard settings={settings} />
        </div>
      )}
    </>
  );
}
