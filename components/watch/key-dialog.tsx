import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { checkNow } from '@/components/status/checking';
import { Banner } from '@/components/ui/banner';
import { Checkbox } from '@/components/ui/choice';
import { FormDialog } from '@/components/ui/form-dialog';
import { toastError } from '@/components/ui/toast';
import { toggled } from '@/components/ui/toggled';
import { editWatches } from '@/lib/client/watches';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/records';
import type { Readings } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { unidentified } from './better-key';

export async function setKey(watchId: string, key: string[]): Promise<void> {
  await editWatches([watchId], (watch) => ({ ...watch, key }));
  checkNow([watchId]).catch(toastError);
}

interface KeyDialogProps {
  watch: Watch;
  initial: string[];
  rows: Readings[];
  onClose: () => void;
}

export function KeyDialog({ watch, initial, rows, onClose }: KeyDialogProps): VNode {
  const [key, choose] = useState(initial);
  const count = useMemo(() => unidentified(key, watch.fields, rows), [key, rows]);
  return (
    <FormDialog
      title={t('keyTitle')}
      submitLabel={t('useKey')}
      submit={() => setKey(watch.id, key)}
      disabled={key.length === 0}
      onClose={onClose}
    >
      <p class="muted">{t('keyText')}</p>
      <div class="columns">
        {watch.fields.map(({ name }) => (
          <Checkbox
            key={name}
            label={fieldLabel(name)}
            checked={key.includes(name)}
            onValue={(on) => choose(toggled(key, name, on))}
          />
        ))}
      </div>
      <Banner tone={count > 0 ? 'warn' : 'good'}>{count > 0 ? t('keyLeaves', { count }) : t('keyWorks')}</Banner>
    </FormDialog>
  );
}
