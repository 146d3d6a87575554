import { MousePointerClick, Plus, RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { checkActive } from '@/components/status/checking';
import { conditionOf, needsAttention } from '@/components/status/condition';
import { ActionButton } from '@/components/ui/action-button';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page-header';
import { useStored } from '@/components/ui/use-stored';
import { t } from '@/lib/i18n/screens/watch-list';
import { unreadByWatch } from '@/lib/store/log-totals';
import { readWatches, type WatchWithState } from '@/lib/store/watches';
import { PermissionBanner } from './permission-banner';
import { WatchBrowser } from './watch-browser';
import './watch-list.css';

export function WatchesPage(): VNode {
  const { data: [entries, unread] = [] } = useStored(() => Promise.all([readWatches(), unreadByWatch()]), []);
  const hasWatches = entries !== undefined && entries.length > 0;
  return (
    <>
      <PageHeader
        title={t('title')}
        description={hasWatches && summarise(entries)}
        actions={
          <>
            {hasWatches && (
              <ActionButton icon={RefreshCw} action={() => checkActive(entries)}>
                {t('checkAll')}
              </ActionButton>
            )}
            <LinkButton variant="primary" icon={Plus} href="#/new">
              {t('newWatch')}
            </LinkButton>
          </>
        }
      />
      {hasWatches && <PermissionBanner entries={entries} />}
      {hasWatches && unread && <WatchBrowser entries={entries} unread={unread} />}
      {entries?.length === 0 && <NoWatches />}
    </>
  );
}

function summarise(entries: WatchWithState[]): string {
  const counts = [
    ['count', entries.length],
    ['countAttention', entries.filter(needsAttention).length],
    ['countOffline', entries.filter((entry) => conditionOf(entry) === 'offline').length],
    ['countPaused', entries.filter(({ watch }) => watch.paused).length],
  ] as const;
  return counts.flatMap(([key, count]) => (count > 0 ? t(key, { count }) : [])).join(' · ');
}

function NoWatches(): VNode {
  const actions = (
    <>
      <LinkButton href="#/welcome">{t('seeHow')}</LinkButton>
      <LinkButton href="#/transfer">{t('importWatches')}</LinkButton>
    </>
  );
  return (
    <Card>
      <EmptyState icon={MousePointerClick} title={t('emptyTitle')} actions={actions}>
        {t('emptyText')}
      </EmptyState>
    </Card>
  );
}
