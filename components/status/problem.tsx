import type { VNode } from 'preact';
import { formatDuration } from '@/components/ui/time';
import { t } from '@/lib/i18n/screens/status';
import type { WatchWithState } from '@/lib/store/watches';
import { conditionOf, needsAttention, uncheckedFor } from './condition';
import { FixButton } from './fix-button';

/** What is wrong with a watch and how to put it right, for a row of a list. */
export function Problem({ entry }: { entry: WatchWithState }): VNode | null {
  if (!needsAttention(entry)) {
    const unchecked = uncheckedFor(entry, Date.now());
    if (unchecked === undefined) return null;
    return <p class="small muted">{t('unchecked', { duration: formatDuration(unchecked) })}</p>;
  }
  return (
    <div class="problem" data-tone={conditionOf(entry) === 'broken' ? 'bad' : 'warn'}>
      <p class="small">{entry.state.lastRun?.reason}</p>
      <FixButton entry={entry} />
    </div>
  );
}
