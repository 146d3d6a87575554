import type { VNode } from 'preact';
import type { Watch } from '@/lib/model/watch';
import { dashboardUrl } from '@/lib/platform/pages';
import { UnreadPill } from './status-pill';

export function WatchName({ watch, unread }: { watch: Watch; unread: number | undefined }): VNode {
  return (
    <div class="line">
      <a class="watch-name truncate" href={dashboardUrl('watch', watch.id)} title={watch.name}>
        {watch.name}
      </a>
      <UnreadPill count={unread} />
    </div>
  );
}
