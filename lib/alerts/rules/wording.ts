import { fieldLabel, formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/rules';
import type { AlertPolicy, Rule } from '@/lib/model/alert-policy';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/model/time';

function describeRule(rule: Rule): string {
  if (!('field' in rule) || !rule.field) return t(rule.when === 'updated' ? 'updatedAny' : rule.when);
  const words = t(rule.when, {
    field: fieldLabel(rule.field),
    ...('value' in rule && { value: formatValue(rule.value) }),
    ...('text' in rule && { text: rule.text }),
  });
  if (!('by' in rule) || !rule.by) return words;
  return t(rule.percent ? 'byPercent' : 'by', { rule: words, value: formatValue(rule.by) });
}

export function describeRules(rules: Rule[], match: AlertPolicy['match'] = 'all'): string {
  return rules.map(describeRule).join(t(match));
}

/** In the largest unit that it fills exactly: "1 day", "90 minutes". */
export function describeDuration(seconds: number): string {
  const units = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE });
  const [unit, length] = units.find(([, size]) => (seconds * SECOND) % size === 0) ?? ['second', SECOND];
  return ((seconds * SECOND) / length).toLocaleString(undefined, { style: 'unit', unit, unitDisplay: 'long' });
}
