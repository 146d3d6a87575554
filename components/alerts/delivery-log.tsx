import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { nameOf } from '@/lib/alerts/channels/name';
import { resend, stopDelivery } from '@/lib/client/channels';
import { t } from '@/lib/i18n/screens/channels';
import type { Delivery } from '@/lib/model/alert';
import type { Channel } from '@/lib/model/channel';
import { deliveryLog } from '@/lib/store/alerts/deliveries';
import { ActionButton, ActionIcon } from '../ui/action-button';
import { Card } from '../ui/card';
import { Pill } from '../ui/pill';
import { Table, usePaged } from '../ui/table';
import { formatRelative, RelativeTime } from '../ui/time';
import { useStored } from '../ui/use-stored';

const tones = { waiting: 'info', retrying: 'warn', delivered: 'good', failed: 'bad', cancelled: 'neutral' } as const;

function DeliveryRow({ delivery, channel }: { delivery: Delivery; channel: Channel | undefined }): VNode {
  const { id, title, gist, at, state, attempts, problem, dueAt } = delivery;
  const status = state === 'waiting' && attempts > 0 ? 'retrying' : state;
  const effort = [
    (attempts > 1 || status === 'retrying') && t('attempts', { count: attempts }),
    status === 'retrying' && t('nextTry', { when: formatRelative(Math.max(dueAt, Date.now() + 2000)) }),
  ];
  return (
    <tr>
      <td class="fit muted">
        <RelativeTime at={at} />
      </td>
      <td>
        <strong>{title}</strong> {gist}
        {problem && <p class="small muted">{problem}</p>}
      </td>
      <td>{channel ? nameOf(channel) : t('deletedChannel')}</td>
      <td class="fit">
        <Pill tone={tones[status]}>{t(status)}</Pill>
        <p class="small muted">{effort.filter(Boolean).join(', ')}</p>
      </td>
      <td class="fit">
        {channel && (
          <ActionButton small variant="quiet" action={() => resend([id])}>
            {t(state === 'waiting' ? 'tryNow' : 'resend')}
          </ActionButton>
        )}
        {state === 'waiting' && <ActionIcon icon={X} label={t('stop')} action={() => stopDelivery(id)} />}
      </td>
    </tr>
  );
}

export function DeliveryLog({ channels }: { channels: Channel[] }): VNode | null {
  const { data: log = [] } = useStored(deliveryLog, []);
  const [shown, pager] = usePaged(log, 20);
  const channelOf = ({ channelId }: Delivery): Channel | undefined => channels.find(({ id }) => id === channelId);
  const failed = log.filter((delivery) => delivery.state === 'failed' && channelOf(delivery)).map(({ id }) => id);
  if (log.length === 0) return channels.length > 0 ? <Card title={t('log')} description={t('logEmpty')} /> : null;
  const resendAll = failed.length > 0 && (
    <ActionButton small action={() => resend(failed)}>
      {t('resendFailed', { count: failed.length })}
    </ActionButton>
  );
  return (
    <Card flush title={t('log')} description={t('logDescription')} actions={resendAll}>
      <Table label={t('log')} class="delivery-log">
        <thead>
          <tr>
            <th>{t('when')}</th>
            <th>{t('alert')}</th>
            <th>{t('channel')}</th>
            <th>{t('status')}</th>
            <th>
              <span class="visually-hidden">{t('actions')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map((delivery) => (
            <DeliveryRow key={delivery.id} delivery={delivery} channel={channelOf(delivery)} />
          ))}
        </tbody>
      </Table>
      {pager}
    </Card>
  );
}
