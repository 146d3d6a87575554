import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '@/components/ui/button';
import { t } from '@/lib/i18n/screens/picker';
import { type Beginning, editOf, nameOfPage, newWatch } from '@/lib/picker/beginning';
import { pointAt, resize } from '@/lib/picker/choose';
import { type Draft, emptyDraft, planOf } from '@/lib/picker/draft';
import type { Stage } from '@/lib/picker/page/stage';
import type { Opening } from '@/lib/picker/protocol';
import { pickerHost } from '@/lib/platform/picker/services';
import { Choice } from './choice';
import { Confirmation } from './confirmation';
import { type Hint, Notices, OtherWatches } from './notices';
import { Panel } from './panel';
import { Selectors } from './selectors';
import { SettingsForm } from './settings-form';
import { usePointing } from './use-pointing';
import { useIsProduct, usePreview } from './use-preview';
import { useSaving } from './use-saving';

interface PickerProps {
  stage: Stage;
  opening: Opening;
  beginning: Beginning;
  onWaiting(isWaiting: boolean): void;
  onClose(): void;
}

export function Picker({ stage, opening, beginning, onWaiting, onClose }: PickerProps): VNode {
  const [work, setWork] = useState(beginning);
  const [hint, setHint] = useState<Hint>();
  const { draft, settings, edits } = work;
  const preview = usePreview(draft);
  const isProduct = useIsProduct(draft.page);
  const [saving, save] = useSaving(work);
  const saveButton = useRef<HTMLButtonElement>(null);
  const hasFields = planOf(draft).fields.length > 0;
  const isPicking = saving.status !== 'saving' && saving.status !== 'saved';

  /** A step that leads nowhere leaves the draft as it is, and says why. */
  function change(next: Draft | undefined, otherwise?: Hint): void {
    if (next) setWork((last) => ({ ...last, draft: next }));
    setHint(next ? undefined : otherwise);
  }
  const onResize = (direction: 1 | -1): void =>
    change(resize(draft, direction), direction > 0 ? 'widest' : 'narrowest');
  function onSave(): void {
    if (isPicking && hasFields && !preview.problem) void save();
  }
  function onPick(element: Element): void {
    const canBeFetched = /^https?:/.test(element.ownerDocument.URL);
    change(canBeFetched ? pointAt(draft, element) : undefined, canBeFetched ? 'outside' : 'drawnFrame');
  }
  async function editStored(): Promise<void> {
    const { watch } = await pickerHost.call(edits ? 'openNext' : 'open', null);
    if (watch) setWork(editOf(document, watch));
  }
  const onForeignFrame = (): void => setHint(hasFields ? hint : 'foreignFrame');
  usePointing(stage, { draft, items: preview.items, isPicking, onPick, onForeignFrame, onResize, onSave, onClose });

  useLayoutEffect(() => saveButton.current?.focus({ preventScroll: true }), [draft.trail, planOf(draft).fields.length]);
  useEffect(() => onWaiting(saving.status === 'no-permission'), [saving.status]);
  useEffect(() => {
    if (opening.task !== 'product' || isProduct === undefined || draft !== beginning.draft) return;
    if (isProduct) return onSave();
    setWork(newWatch(emptyDraft(draft.page)));
    setHint('noProduct');
  }, [isProduct]);

  if (saving.status === 'saved') {
    const name = settings.name?.trim() || nameOfPage(draft.page);
    return <Confirmation {...{ work, name, preview, onClose }} verdict={saving} />;
  }
  const footer = (
    <>
      <Notices {...{ saving, hint }} problem={preview.problem} onSaveAnyway={() => save({ regardless: true })} />
      <div class="row panel-actions">
        <p class="grow small muted">{t(hasFields ? 'keysChosen' : 'keysChoosing')}</p>
        <Button onClick={onClose}>{t('cancel')}</Button>
        <Button
          ref={saveButton}
          variant="primary"
          busy={!isPicking}
          disabled={!hasFields || !!preview.problem}
          onClick={onSave}
        >
          {t(edits ? 'saveChanges' : 'start')}
        </Button>
      </div>
    </>
  );
  return (
    <Panel
      title={t(edits ? 'editTitle' : 'title')}
      wide={draft.mode === 'list'}
      avoid={draft.trail[0]}
      {...{ footer, onClose }}
    >
      <fieldset class="stack" disabled={!isPicking}>
        <OtherWatches
          count={opening.watchCount}
          edits={edits}
          onEdit={editStored}
          onNew={() => setWork(newWatch(emptyDraft(document)))}
        />
        <Choice {...{ draft, preview, isProduct, edits, onResize }} onChange={change} />
        {hasFields && (
          <SettingsForm
            work={work}
            onChange={(changed) => setWork({ ...work, settings: { ...settings, ...changed } })}
          />
        )}
        {hasFields && <Selectors draft={draft} onChange={change} />}
      </fieldset>
    </Panel>
  );
}
