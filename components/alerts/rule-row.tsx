import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { canApply } from '@/lib/alerts/rules/conditions';
import { isList } from '@/lib/format/change';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/policy';
import { messageOf } from '@/lib/model/failure';
import type { Watch } from '@/lib/model/watch';
import { IconButton } from '../ui/button';
import { NumberInput, Select, TextInput } from '../ui/inputs';
import { conditionsFor, finishRule, operandOf, type RuleDraft } from './rule-draft';

interface RuleRowProps {
  watch: Watch;
  rule: RuleDraft;
  number: number;
  /** Values that the rule's field is known to take. */
  suggestions: string[];
  onChange: (rule: RuleDraft) => void;
  onRemove: () => void;
}

function usePatternProblem(pattern: string | undefined): string | undefined {
  const [found, setFound] = useState<{ pattern: string; problem: string }>();
  useEffect(() => {
    if (!pattern) return;
    import('@/lib/normalise/pattern')
      .then(({ compilePattern }) => compilePattern(pattern))
      .catch((error: unknown) => setFound({ pattern, problem: messageOf(error) }));
  }, [pattern]);
  return found?.pattern === pattern ? found?.problem : undefined;
}

export function RuleRow({ watch, rule, number, suggestions, onChange, onRemove }: RuleRowProps): VNode {
  const listId = useId();
  const fieldNamed = (name?: string): Watch['fields'][number] | undefined =>
    watch.fields.find((field) => field.name === name);
  const subjects = new Set([
    ...(isList(watch) ? [undefined] : []),
    ...watch.fields.map(({ name }) => name),
    rule.field,
  ]);
  const conditions = new Set([...conditionsFor(fieldNamed(rule.field)), rule.when]);
  const operand = operandOf(rule);
  const patternProblem = usePatternProblem(rule.when === 'matches' ? rule.text : undefined);
  const note = finishRule(rule) ? undefined : t('unfinished');
  const box = { hideLabel: true, label: t('operand', { number }) };
  const setSubject = (field?: string): void => {
    const offered = conditionsFor(fieldNamed(field));
    onChange({ ...rule, field, when: offered.includes(rule.when) ? rule.when : offered[0] });
  };
  return (
    <li class="rule">
      <div class="columns">
        <Select
          hideLabel
          label={t('subject', { number })}
          value={rule.field}
          options={[...subjects].map((value) => ({ value, label: value ? fieldLabel(value) : t('aRecord') }))}
          onValue={setSubject}
          error={canApply(rule, watch.fields) ? undefined : t('missingField')}
        />
        <Select
          hideLabel
          label={t('condition', { number })}
          value={rule.when}
          options={[...conditions].map((value) => ({ value, label: t(value) }))}
          onValue={(when) => onChange({ ...rule, when })}
        />
        {operand === 'value' && (
          <NumberInput {...box} hint={note} value={rule.value} onValue={(value) => onChange({ ...rule, value })} />
        )}
        {operand === 'by' && (
          <div class="rule-amount">
            <NumberInput
              {...box}
              min={0}
              placeholder={t('anything')}
              value={rule.by}
              onValue={(by) => onChange({ ...rule, by })}
            />
            <Select
              hideLabel
              label={t('unit', { number })}
              value={rule.percent ? 'percent' : 'amount'}
              options={(['amount', 'percent'] as const).map((value) => ({ value, label: t(value) }))}
              onValue={(unit) => onChange({ ...rule, percent: unit === 'percent' })}
            />
          </div>
        )}
        {operand === 'text' && (
          <>
            <TextInput
              {...box}
              hint={note}
              error={patternProblem}
              mono={rule.when === 'matches'}
              list={listId}
              value={rule.text}
              onValue={(text) => onChange({ ...rule, text })}
            />
            <datalist id={listId}>
              {suggestions.map((value) => (
                <option key={value} value={value} />
              ))}
            </datalist>
          </>
        )}
      </div>
      <IconButton icon={X} label={t('removeRule', { number })} onClick={onRemove} />
    </li>
  );
}
