import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/choice';
import { Progress } from '@/components/ui/progress';
import { formatDuration } from '@/components/ui/time';
import { useAction } from '@/components/ui/use-action';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/picker';
import { SECOND } from '@/lib/model/time';
import type { Beginning } from '@/lib/picker/beginning';
import { planOf } from '@/lib/picker/draft';
import type { Verdict } from '@/lib/picker/protocol';
import { pickerHost } from '@/lib/platform/picker/services';
import { Panel } from './panel';
import type { DraftPreview } from './use-preview';

const VALUES_SHOWN = 4;

interface ConfirmationProps {
  work: Beginning;
  name: string;
  preview: DraftPreview;
  verdict: Extract<Verdict, { status: 'saved' }>;
  onClose(): void;
}

export function Confirmation({ work, name, preview, verdict, onClose }: ConfirmationProps): VNode {
  const { draft, settings, edits } = work;
  const done = useRef<HTMLButtonElement>(null);
  const check = useAction(async () => {
    const { outcome, reason } = await pickerHost.call('check', null);
    if (outcome === 'failed') throw new Error(reason);
  });
  const leaveFor = (call: 'openDashboard' | 'compareWithTwin') => (): Promise<void> =>
    pickerHost.call(call, null).finally(onClose);
  useLayoutEffect(() => {
    done.current?.focus({ preventScroll: true });
    void check.run();
  }, []);

  const isNoisy = (field: string): boolean => verdict.noisy.some((noisy) => noisy.field === field);
  const tracked = planOf(draft).fields.filter((field) => field.tracked && !isNoisy(field.name));
  const footer = (
    <div class="row panel-actions">
      <Button onClick={leaveFor('openDashboard')}>{t('openDashboard')}</Button>
      <Button ref={done} variant="primary" onClick={onClose}>
        {t('done')}
      </Button>
    </div>
  );
  return (
    <Panel title={t(edits ? 'savedTitle' : 'watchingTitle')} avoid={draft.trail[0]} {...{ footer, onClose }}>
      <div class="stack">
        <div class="stack-tight framed summary">
          <strong dir="auto">{name}</strong>
          {draft.mode === 'list' ? (
            <p>
              {t('listSummary', {
                count: preview.items.length,
                fields: tracked.map((field) => fieldLabel(field.name)).join(', '),
              })}
            </p>
          ) : (
            <dl>
              {tracked.slice(0, VALUES_SHOWN).map((field) => (
                <div key={field.name} class="row">
                  <dt class="muted">{fieldLabel(field.name)}</dt>
                  <dd class="grow truncate">{preview.cell(0, field).text?.slice(0, 200) ?? t('notStated')}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
        {check.busy && <Progress label={t('firstCheck')} />}
        {check.error && (
          <Banner tone="warn" title={t('checkFailed')}>
            {check.error}
          </Banner>
        )}
        {!check.busy && !check.error && (
          <Banner tone="good" title={t('checked')}>
            {t(settings.below === undefined ? 'promise' : 'promiseBelow', {
              interval: formatDuration(settings.everySeconds * SECOND),
              limit: settings.below ?? 0,
            })}
          </Banner>
        )}
        {verdict.alreadyMet && <Banner tone="warn">{verdict.alreadyMet}</Banner>}
        {verdict.rendered && !edits && <Banner title={t('renderedTitle')}>{t('rendered')}</Banner>}
        {verdict.noisy.map((noisy) => (
          <Noisy key={noisy.field} {...noisy} />
        ))}
        {verdict.hasTwin && (
          <Banner
            actions={
              <Button small onClick={leaveFor('compareWithTwin')}>
                {t('compare')}
              </Button>
            }
          >
            {t('twin')}
          </Banner>
        )}
      </div>
    </Panel>
  );
}

function Noisy({ field, kind }: ConfirmationProps['verdict']['noisy'][number]): VNode {
  const [tracked, setTracked] = useState(false);
  const track = useAction(async (wanted: boolean) => {
    setTracked(wanted);
    await pickerHost.call('track', { field, tracked: wanted });
  });
  const name = fieldLabel(field);
  return (
    <Checkbox
      label={t('trackAnyway', { name })}
      hint={track.error ?? t(kind, { name })}
      checked={tracked}
      onValue={track.run}
    />
  );
}
