import type { VNode } from 'preact';
import { formatClock, formatDay, RelativeTime } from '@/components/ui/time';
import type { Change } from '@/lib/model/change';
import type { Watch } from '@/lib/model/watch';
import { ChangeItem } from './change-item';
import './timeline.css';
import { useTrends } from './use-trends';

export interface TimelineItem {
  at: number;
  view: VNode;
}

interface TimelineProps {
  /** Newest first. */
  changes: Change[];
  /** The one watch that they belong to, or each change's watch by its id. */
  watches: Watch | Map<string, { watch: Watch }>;
  /** Shows the changes under this one heading, and not by day. */
  heading?: string;
  /** Other events, placed among the changes by their time. */
  notes?: TimelineItem[];
  /** The one watch's whole log, oldest first, which saves reading it again for sparklines. */
  log?: Change[];
}

export function Timeline({ changes, watches, heading, notes = [], log }: TimelineProps): VNode {
  const trends = useTrends(changes, log);
  const isMixed = watches instanceof Map;
  const items = changes.flatMap((change): TimelineItem[] => {
    const watch = isMixed ? watches.get(change.watchId)?.watch : watches;
    if (!watch) return [];
    const at = Date.parse(change.detectedAt);
    const time = heading ? <RelativeTime at={at} /> : formatClock(at);
    const shown = { watch, change, time, namesWatch: isMixed, trends: trends?.get(change.id) };
    return [{ at, view: <ChangeItem key={change.id} {...shown} /> }];
  });
  const groups = Map.groupBy(
    [...items, ...notes].sort((a, b) => b.at - a.at),
    ({ at }) => heading ?? formatDay(at),
  );
  return (
    <>
      {[...groups].map(([title, group]) => (
        <section key={title} class="timeline-group">
          <h2 class="eyebrow group-heading">{title}</h2>
          <ol class="timeline">{group.map(({ view }) => view)}</ol>
        </section>
      ))}
    </>
  );
}
