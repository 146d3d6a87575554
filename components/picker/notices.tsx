import type { VNode } from 'preact';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Progress } from '@/components/ui/progress';
import { t } from '@/lib/i18n/screens/picker';
import type { Saving } from './use-saving';

export type Hint = 'outside' | 'widest' | 'narrowest' | 'foreignFrame' | 'drawnFrame' | 'noProduct';

interface NoticesProps {
  saving: Saving;
  problem: string | undefined;
  hint: Hint | undefined;
  onSaveAnyway(): void;
}

/** The one thing that the user most needs to know just now. */
export function Notices({ saving, problem, hint, onSaveAnyway }: NoticesProps): VNode | null {
  if (saving.status === 'saving') return <Progress label={t('saving')} />;
  if (problem) return <Banner tone="bad">{problem}</Banner>;
  if (saving.status === 'failed')
    return (
      <Banner tone="bad" title={t('notSaved')}>
        {saving.reason}
      </Banner>
    );
  if (saving.status === 'no-permission') {
    return (
      <Banner tone="warn" title={t('permissionTitle', { site: location.hostname })}>
        {t('permission')}
      </Banner>
    );
  }
  if (saving.status === 'unreadable') {
    return (
      <Banner
        tone="warn"
        title={t('unreadable')}
        actions={
          <Button small onClick={onSaveAnyway}>
            {t('saveAnyway')}
          </Button>
        }
      >
        {saving.reason}
      </Banner>
    );
  }
  return hint ? <Banner>{t(hint)}</Banner> : null;
}

interface OtherWatchesProps {
  count: number;
  edits: boolean;
  onEdit(): void;
  onNew(): void;
}

export function OtherWatches({ count, edits, onEdit, onNew }: OtherWatchesProps): VNode | null {
  if (count === 0) return null;
  return (
    <div class="row other-watches">
      <p class="grow small">{t(edits && count === 1 ? 'editingOnly' : 'watchesHere', { count })}</p>
      {(!edits || count > 1) && (
        <Button small onClick={onEdit}>
          {t(edits ? 'editNext' : 'editStored', { count })}
        </Button>
      )}
      {edits && (
        <Button small onClick={onNew}>
          {t('newInstead')}
        </Button>
      )}
    </div>
  );
}
