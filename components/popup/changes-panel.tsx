import { Inbox } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FeedTimeline } from '@/components/timeline/feed-timeline';
import { ShowMore } from '@/components/timeline/show-more';
import { Timeline } from '@/components/timeline/timeline';
import { EmptyState } from '@/components/ui/empty-state';
import { useStored } from '@/components/ui/use-stored';
import { t as changesText } from '@/lib/i18n/screens/changes';
import { t } from '@/lib/i18n/screens/popup';
import { type Feed, readFeed } from '@/lib/store/feed';
import { FIRST_CHANGES, type Glance } from './glance';
import { WatchGroup } from './watch-group';

const STEP = 20;

export function ChangesPanel({ glance }: { glance: Glance }): VNode {
  const { feed, unreadCount, broken, brokenCount, onPage, unreadByWatch } = glance;
  const hasUnread = unreadCount > 0;
  return (
    <div>
      {hasUnread && <Changes kind="unread" first={feed} />}
      <WatchGroup title={t('broken', { count: brokenCount })} entries={broken} unread={unreadByWatch} />
      <WatchGroup title={t('onPage')} entries={onPage} unread={unreadByWatch} />
      {!(hasUnread && feed.more) && <Changes kind="read" first={hasUnread ? undefined : feed} />}
      {feed.changes.length === 0 && (
        <EmptyState icon={Inbox} title={changesText('noneTitle')}>
          {changesText('noneText')}
        </EmptyState>
      )}
    </div>
  );
}

/** `first` is the first page, where it has been read already. */
function Changes({ kind, first }: { kind: 'unread' | 'read'; first: Feed | undefined }): VNode | null {
  const [limit, setLimit] = useState(FIRST_CHANGES);
  const isAtHand = first !== undefined && limit === FIRST_CHANGES;
  const feed = useStored(async () => (isAtHand ? undefined : readFeed(kind, limit)), [isAtHand, limit]).data ?? first;
  if (!feed) return null;
  return (
    <>
      {kind === 'unread' ? (
        <Timeline changes={feed.changes} watches={feed.watches} heading={t('unread')} />
      ) : (
        <FeedTimeline feed={feed} />
      )}
      {feed.more && <ShowMore onClick={() => setLimit(limit + STEP)} />}
    </>
  );
}
