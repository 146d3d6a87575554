import { Radio } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '@/lib/alerts/channels/name';
import { t } from '@/lib/i18n/screens/channels';
import type { Channel, ChannelType } from '@/lib/model/channel';
import type { Watch } from '@/lib/model/watch';
import { hasSite } from '@/lib/platform/permissions';
import { readChannelState, readChannels } from '@/lib/store/alerts/channels';
import { readWatches } from '@/lib/store/watches';
import { Banner } from '../ui/banner';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { EmptyState } from '../ui/empty-state';
import { PageHeader } from '../ui/page-header';
import { useStored } from '../ui/use-stored';
import { ChannelDialog } from './channel-dialog';
import { kinds } from './channel-kinds';
import { type ChannelFacts, ChannelRow } from './channel-row';
import { DeliveryLog } from './delivery-log';
import './alerts.css';

async function factsOf(channel: Channel): Promise<ChannelFacts> {
  return {
    channel,
    state: await readChannelState(channel.id),
    hasAccess: !!channel.url && (await hasSite(channel.url)),
  };
}

async function load(): Promise<{ facts: ChannelFacts[]; watches: Watch[] }> {
  const [channels, found] = await Promise.all([readChannels(), readWatches()]);
  return {
    facts: await Promise.all(channels.sort((a, b) => nameOf(a).localeCompare(nameOf(b))).map(factsOf)),
    watches: found.map(({ watch }) => watch).sort((a, b) => a.name.localeCompare(b.name)),
  };
}

export function ChannelsPage(): VNode {
  const { data, error } = useStored(load, []);
  const [editing, setEditing] = useState<Channel>();
  const channels = data?.facts.map(({ channel }) => channel) ?? [];
  const types = (Object.keys(kinds) as ChannelType[]).map((type) => (
    <Button key={type} icon={kinds[type].icon} onClick={() => setEditing({ id: crypto.randomUUID(), type })}>
      {t(type)}
    </Button>
  ));
  return (
    <div class="stack-loose">
      <PageHeader title={t('title')} description={t('description')} />
      {error && <Banner tone="bad">{error}</Banner>}
      {data && channels.length === 0 && (
        <Card>
          <EmptyState icon={Radio} title={t('emptyTitle')} actions={types}>
            {t('emptyText')}
          </EmptyState>
        </Card>
      )}
      {data && channels.length > 0 && (
        <>
          <Card flush>
            <ul class="channels">
              {data.facts.map((facts) => (
                <ChannelRow
                  key={facts.channel.id}
                  {...facts}
                  users={data.watches.filter((watch) => watch.channels.includes(facts.channel.id)).length}
                  onEdit={() => setEditing(facts.channel)}
                />
              ))}
            </ul>
          </Card>
          <Card title={t('add')}>
            <div class="channel-types">{types}</div>
          </Card>
        </>
      )}
      {data && <DeliveryLog channels={channels} />}
      {data && editing && (
        <ChannelDialog
          channel={editing}
          isNew={!channels.some(({ id }) => id === editing.id)}
          watches={data.watches}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
