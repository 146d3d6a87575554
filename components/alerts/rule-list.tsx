import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isList } from '@/lib/format/change';
import { formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/policy';
import type { AlertPolicy, Rule } from '@/lib/model/alert-policy';
import type { Value } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { Button } from '../ui/button';
import { Select } from '../ui/inputs';
import { conditionsFor, finishRule, type RuleDraft } from './rule-draft';
import { RuleRow } from './rule-row';

const AVAILABILITIES = ['in_stock', 'out_of_stock', 'preorder'];

interface RuleListProps {
  watch: Watch;
  records: { values: Record<string, Value> }[];
  onPolicy: (part: AlertPolicy) => void;
}

function firstGuess(watch: Watch): RuleDraft {
  const tracked = watch.fields.filter((field) => field.tracked);
  const field = isList(watch)
    ? undefined
    : (tracked.find(({ type }) => type === 'money') ?? tracked[0] ?? watch.fields[0]);
  return { field: field?.name, when: conditionsFor(field)[0] };
}

function suggestionsFor({ watch, records }: Omit<RuleListProps, 'onPolicy'>, name?: string): string[] {
  const field = watch.fields.find((candidate) => candidate.name === name);
  if (field?.type !== 'enum') return [];
  const known = [
    ...(watch.preset === 'product' && name === 'availability' ? AVAILABILITIES : []),
    ...Object.values(field.vocabulary ?? {}),
    ...records.flatMap(({ values }) => values[field.name] ?? []),
  ];
  return [...new Set(known.map((value) => formatValue(value, 'enum')))].slice(0, 30);
}

export function RuleList({ watch, records, onPolicy }: RuleListProps): VNode {
  const { rules = [], match = 'all' } = watch.alerts ?? {};
  const finished = (drafts: RuleDraft[]): Rule[] => drafts.flatMap((draft) => finishRule(draft) ?? []);
  // Unfinished rules live only here, for as long as the watch's own rules are what was made of them.
  const [typed, setTyped] = useState<RuleDraft[]>([]);
  const gist = (list: Rule[]): string => JSON.stringify(finished(list));
  const drafts: RuleDraft[] = gist(finished(typed)) === gist(rules) ? typed : rules;
  const setDrafts = (next: RuleDraft[]): void => {
    setTyped(next);
    onPolicy({ rules: finished(next) });
  };
  return (
    <fieldset class="stack-tight">
      <legend>{t('rules')}</legend>
      {drafts.length === 0 && <p class="muted">{t('everyChange')}</p>}
      <ul class="stack-tight">
        {drafts.map((rule, index) => (
          <RuleRow
            key={index}
            watch={watch}
            rule={rule}
            number={index + 1}
            suggestions={suggestionsFor({ watch, records }, rule.field)}
            onChange={(edited) => setDrafts(drafts.with(index, edited))}
            onRemove={() => setDrafts(drafts.toSpliced(index, 1))}
          />
        ))}
      </ul>
      <div class="row">
        <Button small icon={Plus} onClick={() => setDrafts([...drafts, firstGuess(watch)])}>
          {t('addRule')}
        </Button>
        {drafts.length > 1 && (
          <Select
            hideLabel
            label={t('match')}
            value={match}
            options={(['all', 'any'] as const).map((value) => ({ value, label: t(value) }))}
            onValue={(joined) => onPolicy({ match: joined })}
          />
        )}
      </div>
    </fieldset>
  );
}
