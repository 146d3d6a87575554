import type { VNode } from 'preact';
import { NumberInput, Select, TextInput } from '@/components/ui/inputs';
import { formatDuration } from '@/components/ui/time';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/picker';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/model/time';
import { type Beginning, nameOfPage, type Settings } from '@/lib/picker/beginning';
import { planOf } from '@/lib/picker/draft';
import { amountField } from '@/lib/picker/proposal';

const INTERVALS = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY].map((length) => length / SECOND);

export function SettingsForm({
  work,
  onChange,
}: {
  work: Beginning;
  onChange(changed: Partial<Settings>): void;
}): VNode {
  const { draft, settings, edits } = work;
  // A stored watch may have rules that this one box could not show.
  const amount = edits ? undefined : amountField(planOf(draft));
  return (
    <div class="settings">
      <TextInput
        class="settings-name"
        label={t('name')}
        value={settings.name ?? nameOfPage(draft.page)}
        onValue={(name) => onChange({ name })}
      />
      <Select
        label={t('interval')}
        value={settings.everySeconds}
        options={[...new Set([...INTERVALS, settings.everySeconds])]
          .sort((a, b) => a - b)
          .map((value) => ({ value, label: formatDuration(value * SECOND) }))}
        onValue={(everySeconds) => onChange({ everySeconds })}
      />
      {amount && (
        <NumberInput
          label={t('below', { name: fieldLabel(amount.name) })}
          placeholder={t('anyChange')}
          value={settings.below}
          onValue={(below) => onChange({ below })}
        />
      )}
    </div>
  );
}
