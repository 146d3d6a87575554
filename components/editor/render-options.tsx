import { ArrowUp, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/choice';
import { NumberInput, Select, TextInput } from '@/components/ui/inputs';
import { t } from '@/lib/i18n/screens/editor';
import type { RenderStep } from '@/lib/model/render';
import { Fold } from './fold';
import { type Form, orUnset } from './form';

const fresh: Record<RenderStep['action'], RenderStep> = {
  click: { action: 'click', selector: '' },
  scroll: { action: 'scroll', times: 1 },
  wait: { action: 'wait', seconds: 2 },
};
const actions = Object.values(fresh).map(({ action }) => ({ value: action, label: t(action) }));

export function RenderOptions({ watch: { render }, change, errorAt }: Form): VNode {
  const steps = render?.steps ?? [];
  const setSteps = (changed: RenderStep[]): void => change({ render: { steps: changed } });
  return (
    <Fold title={t('render')} inUse={render}>
      <Checkbox
        label={t('renderOn')}
        hint={t('renderHint')}
        checked={render !== undefined}
        onValue={(on) => change({ render: on ? { steps: [] } : undefined })}
      />
      {steps.map((step, index) => (
        <div key={index} class="render-step field-options">
          <Step
            step={step}
            number={index + 1}
            errorOf={(property) => errorAt('render', 'steps', index, property)}
            onStep={(changed) => setSteps(steps.with(index, changed))}
          />
          <div class="field-buttons">
            <IconButton
              icon={ArrowUp}
              label={t('moveStepUp', { number: index + 1 })}
              disabled={index === 0}
              onClick={() => setSteps(steps.toSpliced(index, 1).toSpliced(index - 1, 0, step))}
            />
            <IconButton
              icon={Trash2}
              label={t('removeStep', { number: index + 1 })}
              onClick={() => setSteps(steps.toSpliced(index, 1))}
            />
          </div>
        </div>
      ))}
      {render && (
        <div class="row">
          <Button small icon={Plus} onClick={() => setSteps([...steps, fresh.click])}>
            {t('addStep')}
          </Button>
        </div>
      )}
    </Fold>
  );
}

interface StepProps {
  step: RenderStep;
  number: number;
  errorOf: (property: string) => string | undefined;
  onStep: (step: RenderStep) => void;
}

function Step({ step, number, errorOf, onStep }: StepProps): VNode {
  const edit = (edits: object): void => onStep({ ...step, ...edits });
  return (
    <div class="columns grow">
      <Select
        label={t('stepNumber', { number })}
        value={step.action}
        options={actions}
        onValue={(action) => onStep(fresh[action])}
      />
      {step.action !== 'scroll' && (
        <TextInput
          label={t(step.action === 'click' ? 'clickWhat' : 'waitFor')}
          mono
          value={step.selector}
          error={errorOf('selector')}
          onValue={(selector) => edit({ selector: orUnset(selector) })}
        />
      )}
      {step.action === 'wait' ? (
        <NumberInput
          label={t('waitSeconds')}
          value={step.seconds}
          error={errorOf('seconds')}
          onValue={(seconds) => edit({ seconds })}
        />
      ) : (
        <NumberInput
          label={t('times')}
          placeholder="1"
          value={step.times}
          error={errorOf('times')}
          onValue={(times) => edit({ times })}
        />
      )}
      {step.action === 'click' && (
        <div class="beside-input">
          <Checkbox
            label={t('optionalStep')}
            checked={step.optional ?? false}
            onValue={(on) => edit({ optional: orUnset(on) })}
          />
        </div>
      )}
    </div>
  );
}
