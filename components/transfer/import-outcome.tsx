import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ActionButton } from '@/components/ui/action-button';
import { Banner } from '@/components/ui/banner';
import { LinkButton } from '@/components/ui/button';
import { needsSetUp } from '@/lib/alerts/channels/secrets';
import { t } from '@/lib/i18n/screens/transfer';
import type { Channel } from '@/lib/model/channel';
import { grantedSites, onSitesChanged, requestSites, sitePattern } from '@/lib/platform/permissions';
import { siteMatcher } from '@/lib/platform/site-matcher';

export interface Imported {
  count: number;
  isRestore: boolean;
  /** Every address that the import needs permission for. */
  urls: string[];
  channels: Channel[];
}

/** What happened, and what is left for the user to do. */
export function ImportOutcome({ count, isRestore, urls, channels }: Imported): VNode {
  const [barred, setBarred] = useState<string[]>([]);
  useEffect(() => {
    async function look(): Promise<void> {
      const isGranted = siteMatcher(await grantedSites());
      setBarred(urls.filter((url) => !isGranted(url)));
    }
    look();
    return onSitesChanged(look);
  }, [urls]);
  const unready = channels.filter(needsSetUp).length;

  return (
    <div class="stack-tight">
      <Banner
        tone="good"
        title={t(isRestore ? 'restored' : 'imported', { count })}
        actions={<LinkButton href="#/">{t('seeWatches')}</LinkButton>}
      >
        {t(isRestore ? 'restoredNext' : 'importedNext')}
      </Banner>
      {barred.length > 0 && (
        <Banner
          tone="warn"
          title={t('notAllowed', { count: new Set(barred.map(sitePattern)).size })}
          actions={<ActionButton action={() => requestSites(barred)}>{t('allow')}</ActionButton>}
        >
          {t('notAllowedHint')}
        </Banner>
      )}
      {unready > 0 && (
        <Banner
          tone="warn"
          title={t('setUpChannels', { count: unready })}
          actions={<LinkButton href="#/channels">{t('openChannels')}</LinkButton>}
        >
          {t('setUpHint')}
        </Banner>
      )}
    </div>
  );
}
