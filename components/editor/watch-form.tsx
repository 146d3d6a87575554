import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { PolicyEditor } from '@/components/alerts/policy-editor';
import { ActionBar } from '@/components/ui/action-bar';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PageHeader } from '@/components/ui/page-header';
import { toast, toastError } from '@/components/ui/toast';
import { useAction } from '@/components/ui/use-action';
import { pickAgain, pickAt } from '@/lib/client/picker';
import { saveAndCheck } from '@/lib/client/save-and-check';
import { t } from '@/lib/i18n/screens/editor';
import { describeProblems } from '@/lib/model/problems';
import type { Watch } from '@/lib/model/watch';
import { isAddress, withScheme } from '@/lib/transfer/address';
import { syntaxProblems } from '@/lib/transfer/syntax';
import { validateWatch } from '@/lib/transfer/validate';
import { FieldsSection } from './fields-section';
import type { Form } from './form';
import { startingPart } from './kinds';
import { MoreSection } from './more-section';
import { PageSection } from './page-section';
import { PreviewPanel } from './preview-panel';
import { ProductHint } from './product-hint';
import { ScheduleSection } from './schedule-section';
import { useEdits } from './use-edits';
import { titleIn, usePreview } from './use-preview';

const watchRoute = (id: string): string => `#/watch/${encodeURIComponent(id)}`;

export function WatchForm({ base, isNew }: { base: Watch; isNew: boolean }): VNode {
  const { edits, isDirty, updateEdits } = useEdits(isNew ? undefined : base.id);
  const [refusals, setRefusals] = useState(0);
  const element = useRef<HTMLFormElement>(null);
  const watch = { ...base, ...edits };
  const url = withScheme(watch.url);
  const validated = validateWatch({ ...watch, url });
  const valid = 'value' in validated ? validated.value : undefined;
  // Validation stops before the selectors when anything else is wrong, but a form shows every mistake at once.
  const problems = 'problems' in validated ? [...validated.problems, ...syntaxProblems(watch)] : [];
  const live = usePreview(valid);
  const title = live.result && titleIn(live.result);
  const back = isNew ? '#/' : watchRoute(base.id);

  const form: Form = {
    watch,
    change: (changed) => updateEdits((earlier) => ({ ...earlier, ...changed })),
    errorAt(...path) {
      // A box that has yet to be filled is no mistake until the user tries to save.
      const typed = path.reduce<unknown>((value, step) => Object(value)[step], watch);
      if (refusals === 0 && (typed === undefined || typed === '' || path[0] === 'url')) return undefined;
      return problems.find((problem) => path.every((step, index) => problem.path[index] === step))?.message;
    },
  };

  useEffect(() => {
    if (refusals === 0) return;
    const marked = element.current?.querySelectorAll<HTMLElement>('[aria-invalid]') ?? [];
    for (const input of marked) input.closest('details')?.setAttribute('open', '');
    if (marked[0]) marked[0].focus();
    else if (problems.length > 0) toastError(describeProblems(problems.slice(0, 1)));
  }, [refusals]);

  function leave(route: string): void {
    updateEdits(() => ({}));
    location.hash = route;
  }

  const saving = useAction(async () => {
    if (!valid) return setRefusals(refusals + 1);
    const name = watch.name.trim() || title || valid.name;
    await saveAndCheck({ ...valid, name }, { isNew, onCheckError: toastError });
    toast(t('saved', { name }));
    leave(watchRoute(valid.id));
  }, toastError);

  function submit(event: Event): void {
    event.preventDefault();
    saving.run();
  }

  async function pick(): Promise<void> {
    if (!isAddress(url)) return setRefusals(refusals + 1);
    await (isNew ? pickAt(url) : pickAgain(base));
    // The picker saves its own choice of fields, which edits made here would cover.
    if (!isNew) updateEdits(({ item: _item, fields: _fields, key: _key, ...others }) => others);
  }

  return (
    <div class="stack-loose">
      <PageHeader
        title={isNew ? t('newTitle') : t('editTitle', { name: base.name })}
        description={isNew && t('newDescription')}
        back={{ href: back, label: t(isNew ? 'allWatches' : 'back') }}
      />
      <div class="editor">
        <form class="stack-loose" ref={element} noValidate onSubmit={submit}>
          <PageSection {...form} isNew={isNew} title={title} onPick={pick} />
          <FieldsSection {...form} />
          <ScheduleSection {...form} />
          <Card title={t('alerts')}>
            <PolicyEditor
              watch={watch}
              previewed={live.result?.preview.ok ? live.result.preview.records : undefined}
              onChange={({ alerts, channels }) => form.change({ alerts, channels })}
            />
          </Card>
          <MoreSection {...form} isNew={isNew} />
          <ActionBar
            status={refusals > 0 && !valid ? t('fixFirst') : t(isNew ? 'firstCheck' : isDirty ? 'unsaved' : 'noEdits')}
          >
            <Button onClick={() => leave(back)}>{t('cancel')}</Button>
            <Button variant="primary" type="submit" busy={saving.busy}>
              {t(isNew ? 'create' : 'save')}
            </Button>
          </ActionBar>
        </form>
        <PreviewPanel {...live} watch={valid} hasAddress={url !== ''}>
          {isNew && live.result && (
            <ProductHint {...live.result} onAccept={() => form.change(startingPart('product'))} />
          )}
        </PreviewPanel>
      </div>
    </div>
  );
}
