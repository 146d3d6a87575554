import { CheckCheck, Inbox } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FeedTimeline } from '@/components/timeline/feed-timeline';
import { ShowMore } from '@/components/timeline/show-more';
import { Timeline } from '@/components/timeline/timeline';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Select } from '@/components/ui/inputs';
import { PageHeader } from '@/components/ui/page-header';
import { SearchBox } from '@/components/ui/search-box';
import { useLoaded, useStored } from '@/components/ui/use-stored';
import { ExportButtons } from '@/components/watch/export-buttons';
import { ChangeMatches } from '@/components/watch-list/change-matches';
import { prepareSearch } from '@/components/watch-list/use-change-search';
import { setAllRead } from '@/lib/client/history';
import { t } from '@/lib/i18n/screens/changes';
import { termsOf } from '@/lib/search/terms';
import { watchTexts } from '@/lib/search/text';
import { readFeed } from '@/lib/store/feed';
import { unreadTotal } from '@/lib/store/log-totals';
import { readWatches } from '@/lib/store/watches';

const STEP = 40;

type Kind = 'all' | 'unread';

export function ChangesPage(): VNode {
  const [query, setQuery] = useState('');
  const [kind, setKind] = useState<Kind>('all');
  const { data: unread = 0 } = useStored(unreadTotal, []);
  const { data: texts } = useLoaded(async () => watchTexts(await readWatches()), []);
  const terms = termsOf(query);
  const kinds = (['all', 'unread'] as const).map((value) => ({ value, label: t(`kind-${value}`) }));
  const markAll = unread > 0 && (
    <ActionButton icon={CheckCheck} action={() => setAllRead()}>
      {t('markAllRead')}
    </ActionButton>
  );
  return (
    <>
      <PageHeader
        title={t('title')}
        description={unread ? t('unread', { count: unread }) : t('allRead')}
        actions={markAll}
      />
      <div class="stack">
        <search class="row">
          <SearchBox label={t('search')} value={query} onValue={setQuery} onFocus={prepareSearch} />
          <Select
            hideLabel
            label={t('show')}
            value={kind}
            options={kinds}
            onValue={setKind}
            disabled={terms.length > 0}
          />
          <ExportButtons what="changes" />
        </search>
        {texts && terms.length > 0 ? (
          <ChangeMatches terms={terms} watchTexts={texts} />
        ) : (
          <Feed key={kind} kind={kind} />
        )}
      </div>
    </>
  );
}

function Feed({ kind }: { kind: Kind }): VNode | null {
  const [limit, setLimit] = useState(STEP);
  const { data: feed } = useStored(() => readFeed(kind, limit), [limit]);
  if (!feed) return null;
  return (
    <Card flush>
      {kind === 'all' ? <FeedTimeline feed={feed} /> : <Timeline changes={feed.changes} watches={feed.watches} />}
      {feed.more && <ShowMore onClick={() => setLimit(limit + STEP)} />}
      {feed.changes.length === 0 && (
        <EmptyState icon={Inbox} title={t(kind === 'all' ? 'noneTitle' : 'allRead')}>
          {kind === 'all' && t('noneText')}
        </EmptyState>
      )}
    </Card>
  );
}
