import type { VNode } from 'preact';
import { conditionOf } from '@/components/status/condition';
import { headlineOf, Monogram } from '@/components/status/identity';
import { Problem } from '@/components/status/problem';
import { StatusPill } from '@/components/status/status-pill';
import { WatchActions } from '@/components/status/watch-actions';
import { WatchName } from '@/components/status/watch-name';
import { siteOf } from '@/lib/format/site';
import type { WatchWithState } from '@/lib/store/watches';

interface WatchGroupProps {
  title: string;
  entries: WatchWithState[];
  unread: Map<string, number>;
}

export function WatchGroup({ title, entries, unread }: WatchGroupProps): VNode | null {
  if (entries.length === 0) return null;
  return (
    <section class="timeline-group">
      <h2 class="eyebrow group-heading">{title}</h2>
      <ul class="popup-watches">
        {entries.map((entry) => (
          <WatchItem key={entry.watch.id} entry={entry} unread={unread.get(entry.watch.id)} />
        ))}
      </ul>
    </section>
  );
}

function WatchItem({ entry, unread }: { entry: WatchWithState; unread: number | undefined }): VNode {
  const { watch } = entry;
  return (
    <li class="popup-watch stack-tight">
      <div class="popup-watch-main">
        <Monogram url={watch.url} />
        <div class="grow">
          <WatchName watch={watch} unread={unread} />
          <div class="line small muted">
            {conditionOf(entry) !== 'ok' && <StatusPill entry={entry} />}
            <span class="truncate">{headlineOf(entry) || siteOf(watch.url)}</span>
          </div>
        </div>
        <WatchActions watch={watch} />
      </div>
      <Problem entry={entry} />
    </li>
  );
}
