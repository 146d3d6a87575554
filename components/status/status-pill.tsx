import type { VNode } from 'preact';
import { Pill, type Tone } from '@/components/ui/pill';
import { t } from '@/lib/i18n/screens/status';
import type { WatchWithState } from '@/lib/store/watches';
import { type Condition, conditionOf } from './condition';

const tones: Record<Condition, Tone> = {
  new: 'info',
  ok: 'good',
  held: 'warn',
  failing: 'warn',
  broken: 'bad',
  paused: 'neutral',
  offline: 'neutral',
};

export function StatusPill({ entry }: { entry: WatchWithState }): VNode {
  const condition = conditionOf(entry);
  return (
    <>
      <Pill tone={tones[condition]}>{t(`status-${condition}`)}</Pill>
      {entry.watch.paused && condition !== 'paused' && <Pill>{t('status-paused')}</Pill>}
    </>
  );
}

export function UnreadPill({ count = 0 }: { count: number | undefined }): VNode | null {
  if (count === 0) return null;
  return (
    <Pill tone="unread">
      {count.toLocaleString()}
      <span class="visually-hidden">{t('unreadSuffix')}</span>
    </Pill>
  );
}
