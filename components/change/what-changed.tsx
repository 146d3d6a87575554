import { BellOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FieldLine } from '@/components/diff/change-body';
import { FieldChange } from '@/components/diff/field-change';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Switch } from '@/components/ui/choice';
import { Pill } from '@/components/ui/pill';
import { ValueView } from '@/components/watch/value-view';
import { type DiffLine, diffLines } from '@/lib/format/change';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/change';
import type { Change } from '@/lib/model/change';
import type { Watch } from '@/lib/model/watch';
import { IgnoreDialog } from './ignore-dialog';

const LONG_TEXT = 400;

interface WhatChangedProps {
  watch: Watch;
  change: Change;
}

export function WhatChanged({ watch, change }: WhatChangedProps): VNode {
  const [isWhole, setWhole] = useState(false);
  const lines = diffLines(watch, change);
  const others = watch.fields.filter(({ name }) => !(name in change.diff) && (change.values[name] ?? null) !== null);
  const isLong = lines.some(({ from, to }) => Math.max(from.length, to.length) > LONG_TEXT);
  return (
    <Card
      title={t(`what-${change.type}`)}
      actions={isLong && <Switch label={t('wholeText')} checked={isWhole} onValue={setWhole} />}
    >
      {lines.map((line) => (
        <div key={line.name} class="changed-field">
          <div class="line">
            <h3 class="eyebrow grow">{line.label}</h3>
            <IgnoreButton watch={watch} change={change} line={line} />
          </div>
          <FieldChange watch={watch} change={change} line={line} extent={isWhole ? 'whole' : 'passages'} />
        </div>
      ))}
      {others.length > 0 && (
        <dl class="field-lines aligned">
          {others.map(({ name, type }) => (
            <FieldLine key={name} label={fieldLabel(name)}>
              <ValueView
                reading={{ value: change.values[name] ?? null }}
                type={type}
                length={lines.length ? 200 : 5000}
              />
            </FieldLine>
          ))}
        </dl>
      )}
    </Card>
  );
}

function IgnoreButton({ watch, change, line }: WhatChangedProps & { line: DiffLine }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const field = watch.fields.find(({ name }) => name === line.name);
  if (!field) return null;
  if (!field.tracked) return <Pill>{t('noLongerTracked')}</Pill>;
  return (
    <>
      <Button small variant="quiet" icon={BellOff} onClick={() => setOpen(true)}>
        {t('ignoreThis')}
      </Button>
      {isOpen && (
        <IgnoreDialog watch={watch} field={field} diff={change.diff[field.name]} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
