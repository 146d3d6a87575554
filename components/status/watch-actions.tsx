import { Pause, Play, RefreshCw, Trash } from 'lucide-preact';
import type { VNode } from 'preact';
import { ActionIcon } from '@/components/ui/action-button';
import { toast } from '@/components/ui/toast';
import { removeWatches, setPaused } from '@/lib/client/watches';
import { t } from '@/lib/i18n/screens/status';
import type { Watch } from '@/lib/model/watch';
import { checkNow } from './checking';

export async function deleteWithUndo(watches: Watch[]): Promise<void> {
  const undo = await removeWatches(watches.map(({ id }) => id));
  toast(t('deleted', { count: watches.length, name: watches[0]?.name ?? '' }), { undo });
}

/** The three actions that every list offers on a watch. */
export function WatchActions({ watch }: { watch: Watch }): VNode {
  const { id, name, paused } = watch;
  return (
    <fieldset class="watch-actions" aria-label={name}>
      <ActionIcon icon={RefreshCw} label={t('checkNow')} action={() => checkNow([id])} />
      <ActionIcon
        icon={paused ? Play : Pause}
        label={t(paused ? 'resume' : 'pause')}
        action={() => setPaused([id], !paused)}
      />
      <ActionIcon icon={Trash} label={t('delete')} action={() => deleteWithUndo([watch])} />
    </fieldset>
  );
}
