import { CheckCheck, Inbox } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { noticeItems } from '@/components/timeline/notice-item';
import { ShowMore } from '@/components/timeline/show-more';
import { Timeline } from '@/components/timeline/timeline';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { setAllRead } from '@/lib/client/history';
import { t as changesText } from '@/lib/i18n/screens/changes';
import { t } from '@/lib/i18n/screens/watch';
import type { Watch } from '@/lib/model/watch';
import { ExportButtons } from './export-buttons';
import type { History } from './use-history';

const [BRIEF, STEP] = [5, 40];

interface ActivityProps {
  watch: Watch;
  history: History;
  /** Starts with only the latest few. */
  brief?: boolean;
}

/** A watch's changes, with repairs and other notices among them. */
export function Activity({ watch, history: { changes, runs }, brief }: ActivityProps): VNode {
  const [limit, setLimit] = useState(brief ? BRIEF : STEP);
  const shown = changes.slice(-limit).reverse();
  const oldest = changes.length > limit ? Date.parse(shown.at(-1)?.detectedAt ?? '') : 0;
  const allNotes = noticeItems(watch, runs);
  const notes = allNotes.filter(({ at }) => at >= oldest).slice(0, limit);
  const actions = changes.length > 0 && (
    <>
      {changes.some(({ unread }) => unread) && (
        <ActionButton small variant="quiet" icon={CheckCheck} action={() => setAllRead([watch.id])}>
          {changesText('markAllRead')}
        </ActionButton>
      )}
      {!brief && <ExportButtons what="changes" watchId={watch.id} />}
    </>
  );
  return (
    <Card flush title={brief ? t('recent') : t('changeCount', { count: changes.length })} actions={actions}>
      <Timeline changes={shown} watches={watch} notes={notes} log={changes} />
      {changes.length + allNotes.length === 0 && (
        <EmptyState icon={Inbox} title={changesText('noneTitle')}>
          {changesText('noneText')}
        </EmptyState>
      )}
      {(changes.length > limit || allNotes.length > notes.length) && (
        <ShowMore onClick={() => setLimit(limit + STEP)} />
      )}
    </Card>
  );
}
