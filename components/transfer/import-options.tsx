import type { VNode } from 'preact';
import { Card } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/choice';
import { Select } from '@/components/ui/inputs';
import { formatDuration } from '@/components/ui/time';
import { t } from '@/lib/i18n/screens/transfer';
import type { Settings } from '@/lib/model/settings';
import { DAY, HOUR, MINUTE, SECOND, WEEK } from '@/lib/model/time';
import { type Choices, isOwnFormat } from '@/lib/transfer/choices';
import { holdsSecrets } from '@/lib/transfer/secrets';
import type { ChosenFile } from './import-card';

const INTERVALS = [5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY, WEEK];

interface ImportOptionsProps {
  file: ChosenFile;
  choices: Choices;
  onChange: (changed: Partial<Choices>) => void;
}

export function ImportOptions({ file: { draft, format, profile }, choices, onChange }: ImportOptionsProps): VNode {
  const differences = settingDifferences(draft.settings, profile.settings);
  return (
    <Card title={t('options')}>
      <div class="columns">
        {draft.watches.some(({ unscheduled }) => unscheduled) && (
          <Select
            label={t('interval')}
            hint={t('intervalHint')}
            value={choices.everySeconds}
            options={INTERVALS.map((length) => ({ value: length / SECOND, label: formatDuration(length) }))}
            onValue={(everySeconds) => onChange({ everySeconds })}
          />
        )}
        <Checkbox
          label={t('paused')}
          hint={t('pausedHint')}
          checked={choices.paused}
          onValue={(paused) => onChange({ paused })}
        />
        {!isOwnFormat(format) && holdsSecrets(draft) && (
          <Checkbox
            label={t('takeSecrets')}
            hint={t('takeSecretsHint')}
            checked={choices.secrets}
            onValue={(secrets) => onChange({ secrets })}
          />
        )}
        {differences.length > 0 && (
          <Checkbox
            label={t('takeSettings')}
            hint={differences.join(' · ')}
            checked={choices.settings}
            onValue={(settings) => onChange({ settings })}
          />
        )}
      </div>
    </Card>
  );
}

function settingDifferences(offered: Partial<Settings>, current: Settings): string[] {
  return (Object.keys(offered) as (keyof Settings)[])
    .filter((name) => JSON.stringify(offered[name]) !== JSON.stringify(current[name]))
    .map((name) =>
      name === 'historyDays' && offered[name] === 0 ? t('historyForGood') : t(name, { value: Number(offered[name]) }),
    );
}
