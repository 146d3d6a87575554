import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Pill } from '@/components/ui/pill';
import { nameOf } from '@/lib/alerts/channels/name';
import { needsSetUp, withoutSecrets } from '@/lib/alerts/channels/secrets';
import { t } from '@/lib/i18n/screens/transfer';
import type { Channel } from '@/lib/model/channel';
import type { Destination } from '@/lib/transfer/destinations';

const SITES_SHOWN = 15;

export function Sites({ urls }: { urls: string[] }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const hosts = [...new Set(urls.map((url) => new URL(url).host))].sort();
  return (
    <Card title={t('sites')} description={hosts.length > 0 ? t('sitesHint') : t('noSites')}>
      <ul class="row">
        {hosts.slice(0, showsAll ? undefined : SITES_SHOWN).map((host) => (
          <li key={host} class="site-chip">
            {host}
          </li>
        ))}
        {!showsAll && hosts.length > SITES_SHOWN && (
          <li>
            <Button small onClick={() => setShowsAll(true)}>
              {t('moreSites', { count: hosts.length })}
            </Button>
          </li>
        )}
      </ul>
    </Card>
  );
}

export function Destinations({ destinations }: { destinations: Destination[] }): VNode {
  const hasStranger = destinations.some(({ isNew, channel }) => isNew && !needsSetUp(channel));
  return (
    <Card title={t('destinations')} description={destinations.length === 0 && t('noDestinations')}>
      {hasStranger && <Banner tone="warn">{t('strangerWarning')}</Banner>}
      <ul class="stack-tight">
        {destinations.map(({ channel, isNew, watches, takesNotices }) => (
          <li key={channel.id}>
            <div class="row">
              <strong>{nameOf(channel)}</strong>
              <Pill tone={isNew ? 'accent' : 'neutral'}>{t(isNew ? 'newChannel' : 'yourChannel')}</Pill>
              {needsSetUp(channel) && <Pill tone="warn">{t('needsSetUp')}</Pill>}
              <span class="small muted">
                {t('receives', { count: watches })}
                {takesNotices && `, ${t('receivesNotices')}`}
              </span>
            </div>
            <div class="mono">{addressOf(channel)}</div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** Enough to tell whose it is, without putting a secret on the screen. */
function addressOf(channel: Channel): string {
  const url = withoutSecrets(channel).url ?? (channel.url && `${new URL(channel.url).origin}/…`);
  return [url, channel.to, channel.chatId].filter(Boolean).join(' → ');
}
