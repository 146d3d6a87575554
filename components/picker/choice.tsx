import { Maximize2, Minimize2, MousePointerClick, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '@/components/ui/button';
import { Pill } from '@/components/ui/pill';
import { Tabs } from '@/components/ui/tabs';
import { t } from '@/lib/i18n/screens/picker';
import { type Draft, emptyDraft, type Mode, planOf, presetOf } from '@/lib/picker/draft';
import { ListPreview } from './list-preview';
import type { DraftPreview } from './use-preview';
import { ValueList } from './value-list';

interface ChoiceProps {
  draft: Draft;
  preview: DraftPreview;
  isProduct: boolean | undefined;
  edits: boolean;
  onChange(draft: Draft): void;
  onResize(direction: 1 | -1): void;
}

/** What is to be watched, in each of the ways that the page allows. */
export function Choice({ draft, preview, isProduct, edits, onChange, onResize }: ChoiceProps): VNode {
  const { mode, plans, repicking } = draft;
  const isOffered: Record<Mode, boolean> = {
    value: true,
    list: !!plans.list,
    product: !!isProduct,
    article: true,
    page: true,
  };
  const tabs = (Object.keys(isOffered) as Mode[])
    .filter((id) => isOffered[id] || id === mode)
    .map((id) => ({
      id,
      label: t(`${id}Tab`),
      badge:
        id === 'list' && mode === id ? <Pill tone="accent">{preview.items.length.toLocaleString()}</Pill> : undefined,
    }));
  const hasFields = planOf(draft).fields.length > 0;
  const canResize = mode === 'list' ? !!draft.lists : mode === 'value' && draft.trail.length > 0;

  return (
    <div class="stack-tight">
      <Tabs
        label={t('whatToWatch')}
        tabs={tabs}
        selected={mode}
        onSelect={(id) => onChange({ ...draft, mode: id, repicking: undefined })}
      >
        {mode === 'list' && <ListPreview {...{ draft, preview, onChange }} />}
        {mode !== 'list' && hasFields && <ValueList {...{ draft, preview, onChange }} />}
        {mode === 'value' && !hasFields && (
          <div class="empty-state">
            <span class="empty-state-icon">
              <MousePointerClick size={24} />
            </span>
            <strong>{t('clickSomething')}</strong>
            <p class="muted">{t('clickExamples')}</p>
          </div>
        )}
      </Tabs>
      {hasFields && (
        <div class="row panel-tools">
          <p class="grow small muted" role="status">
            {repicking === undefined ? t(`${mode}Hint`) : t('repickHint', { name: repicking })}
          </p>
          {canResize && (
            <>
              <Button small variant="quiet" icon={Maximize2} aria-keyshortcuts="Plus" onClick={() => onResize(1)}>
                {t('wider')}
              </Button>
              <Button small variant="quiet" icon={Minimize2} aria-keyshortcuts="-" onClick={() => onResize(-1)}>
                {t('narrower')}
              </Button>
            </>
          )}
          {!presetOf(draft) && !(edits && mode === 'value') && (
            <Button small variant="quiet" icon={RotateCcw} onClick={() => onChange(emptyDraft(document))}>
              {t('startOver')}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
