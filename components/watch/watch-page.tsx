import type { VNode } from 'preact';
import { NotFound } from '@/components/dashboard/not-found';
import { UnreadPill } from '@/components/status/status-pill';
import { Pill } from '@/components/ui/pill';
import { Progress } from '@/components/ui/progress';
import { Tabs } from '@/components/ui/tabs';
import { useStored } from '@/components/ui/use-stored';
import { isList } from '@/lib/format/change';
import { t } from '@/lib/i18n/screens/watch';
import { dashboardUrl } from '@/lib/platform/pages';
import { unreadByWatch } from '@/lib/store/log-totals';
import { readWatch, type WatchWithState } from '@/lib/store/watches';
import { Activity } from './activity';
import { ChecksTab } from './checks-tab';
import { MomentsTab } from './moments-tab';
import { Overview } from './overview';
import { QuarantineTab } from './quarantine-tab';
import { MANY_RECORDS, useHistory } from './use-history';
import './watch.css';
import { WatchBanners } from './watch-banners';
import { WatchHeader } from './watch-header';

export function WatchPage({ watchId, tab }: { watchId: string; tab: string | undefined }): VNode | null {
  const { data } = useStored(() => Promise.all([readWatch(watchId), unreadByWatch()]), [watchId]);
  if (!data) return null;
  const [entry, unread] = data;
  return entry ? <WatchView entry={entry} unread={unread.get(watchId) ?? 0} tab={tab} /> : <NotFound what="watch" />;
}

function WatchView({ entry, unread, tab }: { entry: WatchWithState; unread: number; tab: string | undefined }): VNode {
  const { watch, state } = entry;
  const history = useHistory(entry, unread);
  const quarantined = state.observation?.quarantined ?? 0;
  const tabs = [
    { id: 'overview', label: t(isList(watch) ? 'records' : 'overview') },
    { id: 'changes', label: t('changes'), badge: <UnreadPill count={unread} /> },
    { id: 'moments', label: t('moments') },
    ...(quarantined > 0
      ? [{ id: 'quarantine', label: t('quarantine'), badge: <Pill tone="warn">{quarantined}</Pill> }]
      : []),
    { id: 'checks', label: t('checks') },
  ];
  const selected = tabs.find(({ id }) => id === tab)?.id ?? 'overview';
  const select = (id: string): void => location.replace(dashboardUrl('watch', watch.id, id));
  return (
    <>
      <WatchHeader entry={entry} />
      {history && <WatchBanners entry={entry} history={history} showsQuarantine={selected === 'quarantine'} />}
      <div class="stack">
        <Tabs label={t('sections')} tabs={tabs} selected={selected} onSelect={select}>
          {!history && state.recordCount > MANY_RECORDS && <Progress label={t('loading')} />}
          {history && selected === 'overview' && <Overview entry={entry} history={history} />}
          {history && selected === 'changes' && <Activity watch={watch} history={history} />}
          {history && selected === 'moments' && <MomentsTab entry={entry} changes={history.changes} />}
          {history && selected === 'quarantine' && <QuarantineTab entry={entry} records={history.records} />}
          {history && selected === 'checks' && <ChecksTab entry={entry} runs={history.runs} />}
        </Tabs>
      </div>
    </>
  );
}
