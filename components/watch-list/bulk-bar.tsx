import { CheckCheck, Clock, Download, Pause, Play, RefreshCw, Tag, Trash, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { checkNow } from '@/components/status/checking';
import { deleteWithUndo } from '@/components/status/watch-actions';
import { ActionButton } from '@/components/ui/action-button';
import { Button, IconButton } from '@/components/ui/button';
import { setAllRead } from '@/lib/client/history';
import { setPaused } from '@/lib/client/watches';
import { t as status } from '@/lib/i18n/screens/status';
import { t } from '@/lib/i18n/screens/watch-list';
import type { Watch } from '@/lib/model/watch';
import { IntervalDialog, TagDialog } from './bulk-dialogs';

interface BulkBarProps {
  watches: Watch[];
  tags: string[];
  onClear: () => void;
}

export function BulkBar({ watches, tags, onClear }: BulkBarProps): VNode {
  const [dialog, setDialog] = useState<'tags' | 'interval'>();
  const close = (): void => setDialog(undefined);
  const ids = watches.map(({ id }) => id);
  const look = { variant: 'quiet', small: true } as const;
  const exportFile = async (): Promise<void> => (await import('@/lib/client/exports')).downloadWatchFile({ ids });
  return (
    <section class="bulk-bar" aria-label={t('bulkActions')}>
      <strong role="status">{t('selected', { count: ids.length })}</strong>
      <ActionButton {...look} icon={RefreshCw} action={() => checkNow(ids)}>
        {status('checkNow')}
      </ActionButton>
      {watches.some(({ paused }) => !paused) && (
        <ActionButton {...look} icon={Pause} action={() => setPaused(ids, true)}>
          {status('pause')}
        </ActionButton>
      )}
      {watches.some(({ paused }) => paused) && (
        <ActionButton {...look} icon={Play} action={() => setPaused(ids, false)}>
          {status('resume')}
        </ActionButton>
      )}
      <ActionButton {...look} icon={CheckCheck} action={() => setAllRead(ids)}>
        {t('markRead')}
      </ActionButton>
      <Button {...look} icon={Tag} onClick={() => setDialog('tags')}>
        {t('tags')}
      </Button>
      <Button {...look} icon={Clock} onClick={() => setDialog('interval')}>
        {t('interval')}
      </Button>
      <ActionButton {...look} icon={Download} action={exportFile}>
        {t('export')}
      </ActionButton>
      <ActionButton {...look} class="danger" icon={Trash} action={() => deleteWithUndo(watches).then(onClear)}>
        {status('delete')}
      </ActionButton>
      <IconButton icon={X} label={t('clearSelection')} onClick={onClear} />
      {dialog === 'tags' && <TagDialog watches={watches} tags={tags} onClose={close} />}
      {dialog === 'interval' && <IntervalDialog watches={watches} onClose={close} />}
    </section>
  );
}
