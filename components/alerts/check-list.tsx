import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FilterInput } from '@/components/ui/filter-input';
import { toggled } from '@/components/ui/toggled';
import { t } from '@/lib/i18n/screens/channels';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/choice';
import './alerts.css';

const SHOWN = 100;
const WORTH_FILTERING = 8;

interface CheckListProps {
  label: string;
  options: { value: string; label: string }[];
  chosen: string[];
  onChosen: (chosen: string[]) => void;
}

/** Checkboxes for a list that may be long. */
export function CheckList({ label, options, chosen, onChosen }: CheckListProps): VNode {
  const [filter, setFilter] = useState('');
  const isChosen = new Set(chosen);
  const found = options.filter((option) => option.label.toLowerCase().includes(filter.toLowerCase()));
  const foundValues = new Set(found.map(({ value }) => value));
  const allChosen = found.every(({ value }) => isChosen.has(value));
  const chooseFound = (): void =>
    onChosen([...chosen.filter((value) => !foundValues.has(value)), ...(allChosen ? [] : foundValues)]);
  return (
    <fieldset class="stack-tight">
      <legend>{label}</legend>
      {options.length > WORTH_FILTERING && (
        <div class="row">
          <FilterInput class="grow" label={t('filter')} value={filter} onValue={setFilter} />
          <span class="small muted">{t('chosenOf', { count: chosen.length, total: options.length })}</span>
          <Button small onClick={chooseFound}>
            {t(allChosen ? 'chooseNone' : 'chooseAll')}
          </Button>
        </div>
      )}
      <div class="check-list stack-tight">
        {found.slice(0, SHOWN).map(({ value, label: name }) => (
          <Checkbox
            key={value}
            label={name}
            checked={isChosen.has(value)}
            onValue={(on) => onChosen(toggled(chosen, value, on))}
          />
        ))}
        {found.length > SHOWN && <p class="small muted">{t('notShown', { count: found.length - SHOWN })}</p>}
      </div>
    </fieldset>
  );
}
