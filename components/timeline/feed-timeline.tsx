import type { VNode } from 'preact';
import { useStored } from '@/components/ui/use-stored';
import type { Feed } from '@/lib/store/feed';
import { runsOf } from '@/lib/store/history';
import { repairedWatches } from '@/lib/store/watch-queries';
import { noticeItems } from './notice-item';
import { Timeline, type TimelineItem } from './timeline';

const MOST_REPAIRED = 20;

/** The changes of all watches by day, with the repairs made over the same time. */
export function FeedTimeline({ feed: { changes, watches, more } }: { feed: Feed }): VNode {
  const since = more ? Date.parse(changes.at(-1)?.detectedAt ?? '') : 0;
  const { data: notes } = useStored(() => repairsSince(since), [since]);
  return <Timeline changes={changes} watches={watches} notes={notes} />;
}

async function repairsSince(since: number): Promise<TimelineItem[]> {
  const items = (await repairedWatches(since, MOST_REPAIRED)).map(async ({ watch }) => {
    const repairs = (await runsOf(watch.id)).map((run) => ({
      ...run,
      notices: run.notices.filter(({ kind }) => kind === 'repaired' && run.firstAt >= since),
    }));
    return noticeItems(watch, repairs, true);
  });
  return (await Promise.all(items)).flat();
}
