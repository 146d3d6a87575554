import { Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { nameOf } from '@/lib/alerts/channels/name';
import { needsSetUp } from '@/lib/alerts/channels/secrets';
import { allowChannel, removeChannel, testChannel } from '@/lib/client/channels';
import { t } from '@/lib/i18n/screens/channels';
import type { ChannelState } from '@/lib/model/alert';
import type { Channel } from '@/lib/model/channel';
import { ActionButton, ActionIcon } from '../ui/action-button';
import { Button, IconButton } from '../ui/button';
import { Pill } from '../ui/pill';
import { toast } from '../ui/toast';
import { kinds } from './channel-kinds';

export interface ChannelFacts {
  channel: Channel;
  state: ChannelState;
  hasAccess: boolean;
}

function Health({ channel, state, hasAccess }: ChannelFacts): VNode | null {
  if (needsSetUp(channel)) return <Pill tone="warn">{t('needsSetUp')}</Pill>;
  if (!hasAccess) return <Pill tone="warn">{t('noAccess')}</Pill>;
  if (state.problem) return <Pill tone="bad">{t('failing')}</Pill>;
  return state.deliveredAt ? <Pill tone="good">{t('working')}</Pill> : null;
}

export function ChannelRow({ users, onEdit, ...facts }: ChannelFacts & { users: number; onEdit: () => void }): VNode {
  const { channel, state, hasAccess } = facts;
  const { icon: Icon } = kinds[channel.type];
  const name = nameOf(channel);
  const ready = !needsSetUp(channel);
  // Only the host is shown: the rest of an address is often its password.
  const where = channel.to ?? (channel.url && new URL(channel.url).host);
  const about = [t(channel.type), where, users > 0 ? t('usedBy', { count: users }) : t('unused')];
  return (
    <li class="channel row">
      <span class="channel-icon">
        <Icon size={19} />
      </span>
      <div class="grow">
        <div class="row">
          <strong class="truncate">{name}</strong>
          <Health {...facts} />
        </div>
        <p class="small muted">{about.filter(Boolean).join(' · ')}</p>
        {ready && hasAccess && state.problem && <p class="field-error">{state.problem}</p>}
      </div>
      <div class="row">
        {!ready && (
          <Button small variant="primary" onClick={onEdit}>
            {t('setUp')}
          </Button>
        )}
        {ready && !hasAccess && (
          <ActionButton small variant="primary" action={() => allowChannel(channel)}>
            {t('allow')}
          </ActionButton>
        )}
        {ready && hasAccess && (
          <ActionButton small action={() => testChannel(channel).then(() => toast(t('testSent', { name })))}>
            {t('test')}
          </ActionButton>
        )}
        <IconButton icon={Pencil} label={t('editNamed', { name })} onClick={onEdit} />
        <ActionIcon
          icon={Trash2}
          label={t('deleteNamed', { name })}
          action={async () => toast(t('deleted', { name }), { undo: await removeChannel(channel) })}
        />
      </div>
    </li>
  );
}
