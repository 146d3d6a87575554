import { Pause, Pencil, Play, RefreshCw, Trash } from 'lucide-preact';
import type { VNode } from 'preact';
import { checkNow } from '@/components/status/checking';
import { StatusPill } from '@/components/status/status-pill';
import { deleteWithUndo } from '@/components/status/watch-actions';
import { ActionButton, ActionIcon } from '@/components/ui/action-button';
import { LinkButton } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { formatInterval, formatRelative, useNow } from '@/components/ui/time';
import { setPaused } from '@/lib/client/watches';
import { bareAddress } from '@/lib/format/site';
import { t as status } from '@/lib/i18n/screens/status';
import { t } from '@/lib/i18n/screens/watch';
import { SECOND } from '@/lib/model/time';
import { dashboardUrl } from '@/lib/platform/pages';
import type { WatchWithState } from '@/lib/store/watches';

export function WatchHeader({ entry }: { entry: WatchWithState }): VNode {
  const { watch } = entry;
  const { id, paused } = watch;
  const description = (
    <div class="watch-summary">
      <a class="truncate" href={watch.url} target="_blank" rel="noreferrer">
        {bareAddress(watch.url)}
      </a>
      <div class="row small">
        <StatusPill entry={entry} />
        {describeTiming(entry, useNow())}
        {watch.tags.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
      </div>
    </div>
  );
  const actions = (
    <>
      <ActionButton variant="primary" icon={RefreshCw} action={() => checkNow([id])}>
        {status('checkNow')}
      </ActionButton>
      <LinkButton icon={Pencil} href={dashboardUrl('edit', id)}>
        {t('edit')}
      </LinkButton>
      <ActionButton icon={paused ? Play : Pause} action={() => setPaused([id], !paused)}>
        {status(paused ? 'resume' : 'pause')}
      </ActionButton>
      <ActionIcon
        variant="danger"
        small={false}
        icon={Trash}
        label={status('delete')}
        action={() => deleteWithUndo([watch]).then(() => location.assign('#/'))}
      />
    </>
  );
  return (
    <PageHeader
      title={watch.name}
      back={{ href: '#/', label: t('back') }}
      description={description}
      actions={actions}
    />
  );
}

function describeTiming({ watch, state: { lastRun, nextDue } }: WatchWithState, now: number): string {
  return [
    watch.cron ? t('onSchedule', { cron: watch.cron }) : formatInterval(watch.everySeconds * SECOND),
    lastRun && t('checked', { when: formatRelative(lastRun.at, now) }),
    nextDue && (nextDue > now + SECOND ? t('next', { when: formatRelative(nextDue, now) }) : t('due')),
  ]
    .filter(Boolean)
    .join(' · ');
}
