import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { ChangeBody } from '@/components/diff/change-body';
import { ActionIcon } from '@/components/ui/action-button';
import { classes } from '@/components/ui/classes';
import { Pill } from '@/components/ui/pill';
import { setRead } from '@/lib/client/history';
import { isList, recordLabel } from '@/lib/format/change';
import { shorten } from '@/lib/format/text';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/changes';
import type { Change } from '@/lib/model/change';
import type { Watch } from '@/lib/model/watch';
import { dashboardUrl } from '@/lib/platform/pages';

interface ChangeItemProps {
  watch: Watch;
  change: Change;
  time: VNode | string;
  /** Set where changes of several watches are mixed. */
  namesWatch: boolean;
  trends: Record<string, number[]> | undefined;
}

export function ChangeItem({ watch, change, time, namesWatch, trends }: ChangeItemProps): VNode {
  // On its own page, a watch of one record would otherwise repeat its name on every line.
  const isNamed = namesWatch || isList(watch) || change.type !== 'updated';
  const fields = Object.keys(change.diff).map(fieldLabel).join(', ');
  const label = shorten(isNamed ? recordLabel(watch, change.values) : t('fieldsChanged', { fields }), 120);
  return (
    <li class={classes('timeline-item', change.unread && 'unread')}>
      <div class="line">
        <a class="timeline-title truncate" href={dashboardUrl('change', change.id)}>
          {change.unread && <span class="visually-hidden">{t('unreadPrefix')}</span>}
          {label}
        </a>
        <KindPills change={change} />
        <span class="timeline-time">{time}</span>
        {change.unread && <ActionIcon icon={Check} label={t('markRead')} action={() => markRead(change)} />}
      </div>
      {namesWatch && label !== watch.name && <p class="small muted truncate">{watch.name}</p>}
      <ChangeBody watch={watch} change={change} trends={trends} />
      {change.heldBy && <p class="small muted">{change.heldBy}</p>}
    </li>
  );
}

/** The button is about to go, so the keyboard's focus moves on to the next change. */
function markRead({ id }: Change): Promise<void> {
  const item = document.activeElement?.closest('.timeline-item');
  (item?.nextElementSibling ?? item?.previousElementSibling ?? item)?.querySelector('a')?.focus();
  return setRead([id]);
}

export function KindPills({ change: { type, quiet } }: { change: Pick<Change, 'type' | 'quiet'> }): VNode {
  return (
    <>
      {type !== 'updated' && <Pill tone={type === 'created' ? 'good' : 'bad'}>{t(type)}</Pill>}
      {quiet && <Pill>{t('quiet')}</Pill>}
    </>
  );
}
