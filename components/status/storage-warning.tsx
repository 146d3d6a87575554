import type { VNode } from 'preact';
import { Banner } from '@/components/ui/banner';
import { LinkButton } from '@/components/ui/button';
import { useStored } from '@/components/ui/use-stored';
import { t } from '@/lib/i18n/screens/status';
import { dashboardUrl } from '@/lib/platform/pages';
import { storageFault } from '@/lib/platform/storage-fault';
import { database } from '@/lib/store/database';

/** Shows when the database cannot be opened, or checks cannot be written to it. */
export function StorageWarning(): VNode | null {
  const { data, error } = useStored(() => database().then(storageFault), []);
  const reason = error ?? data;
  if (!reason) return null;
  return (
    <Banner
      tone="bad"
      title={t(error ? 'cannotRead' : 'cannotSave')}
      actions={
        <LinkButton small href={dashboardUrl('settings')}>
          {t('fix-freeSpace')}
        </LinkButton>
      }
    >
      {reason}
    </Banner>
  );
}
