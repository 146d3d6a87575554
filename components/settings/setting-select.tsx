import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '@/components/ui/form-dialog';
import { Select } from '@/components/ui/inputs';
import { toast, toastError } from '@/components/ui/toast';
import { saveSettings } from '@/lib/client/settings';
import { t } from '@/lib/i18n/screens/settings';
import type { Settings } from '@/lib/model/settings';

interface SettingSelectProps {
  settings: Settings;
  name: 'hostGapMs' | 'historyDays' | 'evidenceDays' | 'evidenceMegabytes';
  choices: number[];
  describe: (value: number) => string;
  /** Whether going to that value deletes data, which cannot be undone and so is confirmed first. */
  deletes?: (value: number) => boolean;
}

export function SettingSelect({ settings, name, choices, describe, deletes }: SettingSelectProps): VNode {
  const [unconfirmed, setUnconfirmed] = useState<number>();
  const save = (value: number): Promise<void> => saveSettings({ [name]: value }).then(() => toast(t('saved')));
  // A watch file may have set a value that is not on offer.
  const options = [...new Set([...choices, settings[name]])].map((value) => ({ value, label: describe(value) }));
  return (
    <>
      <Select
        label={t(name)}
        value={unconfirmed ?? settings[name]}
        options={options}
        onValue={(value) => (deletes?.(value) ? setUnconfirmed(value) : save(value).catch(toastError))}
      />
      {unconfirmed !== undefined && (
        <FormDialog
          title={t('confirmTitle')}
          submitLabel={t('confirm')}
          submit={() => save(unconfirmed)}
          onClose={() => setUnconfirmed(undefined)}
        >
          <p>{t(name === 'historyDays' ? 'confirmHistory' : 'confirmEvidence', { limit: describe(unconfirmed) })}</p>
        </FormDialog>
      )}
    </>
  );
}
