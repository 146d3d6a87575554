import type { PickableTab } from '@/lib/client/picker';
import { currentWebTab } from '@/lib/platform/current-tab';
import { type Feed, readFeed } from '@/lib/store/feed';
import { unreadByWatch } from '@/lib/store/log-totals';
import { brokenCount, brokenWatches, watchCount, watchesOnPage } from '@/lib/store/watch-queries';
import type { WatchWithState } from '@/lib/store/watches';

/** As many changes as fill the popup. */
export const FIRST_CHANGES = 8;
const FIRST_BROKEN = 1;

/** All that the popup shows when it opens. */
export interface Glance {
  tab: PickableTab | undefined;
  onPage: WatchWithState[];
  watchCount: number;
  unreadByWatch: Map<string, number>;
  unreadCount: number;
  /** The unread changes, or the latest when all are read. */
  feed: Feed;
  broken: WatchWithState[];
  brokenCount: number;
}

export async function readGlance(): Promise<Glance> {
  const [page, changes, count, broken, allBroken] = await Promise.all([
    readPage(),
    readChanges(),
    watchCount(),
    brokenWatches(FIRST_BROKEN),
    brokenCount(),
  ]);
  return { ...page, ...changes, watchCount: count, broken, brokenCount: allBroken };
}

async function readPage(): Promise<Pick<Glance, 'tab' | 'onPage'>> {
  const tab = await currentWebTab();
  return { tab, onPage: tab ? await watchesOnPage(tab.url) : [] };
}

async function readChanges(): Promise<Pick<Glance, 'unreadByWatch' | 'unreadCount' | 'feed'>> {
  const unread = await unreadByWatch();
  return {
    unreadByWatch: unread,
    unreadCount: [...unread.values()].reduce((sum, count) => sum + count, 0),
    feed: await readFeed(unread.size ? 'unread' : 'read', FIRST_CHANGES),
  };
}
