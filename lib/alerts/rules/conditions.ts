import { isList } from '@/lib/format/change';
import { formatValue } from '@/lib/format/value';
import { t } from '@/lib/i18n/rules';
import type { Rule } from '@/lib/model/alert-policy';
import { type DetectedChange, type FieldDiff, sizesOf } from '@/lib/model/change';
import type { Field } from '@/lib/model/field';
import { isMoney, isNumeric, magnitudeOf } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { isNewLow, type Lows } from './lows';
import { describeRules } from './wording';

export interface RuleContext {
  lows: Lows;
  matches(pattern: string, text: string): boolean;
}

const ABOUT_NUMBERS: Rule['when'][] = ['below', 'above', 'drops', 'rises', 'lowest'];

const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();

/** The ways that a person might write the field: as stored, as shown, and as the page has it. */
function spellings({ values, raw, diff }: DetectedChange, field: string): string[] {
  const value = values[field] ?? null;
  const stored = isMoney(value) ? [value.amount] : [value ?? []].flat().map(String);
  // Of plain text, the page's own wording may hold parts that the user chose to ignore.
  const onPage = typeof value === 'string' ? [] : [raw[field]?.to ?? diff[field]?.toText ?? []].flat();
  return [...stored, ...(value === null ? [] : [formatValue(value)]), ...onPage];
}

function hasMoved(rule: Extract<Rule, { when: 'drops' | 'rises' }>, diff: FieldDiff | undefined): boolean {
  const sizes = diff && sizesOf(diff);
  if (!sizes) return false;
  const [before, after] = sizes;
  const moved = rule.when === 'drops' ? before - after : after - before;
  const needed = rule.percent ? (Math.abs(before) * (rule.by ?? 0)) / 100 : (rule.by ?? 0);
  // In binary, 0.3 - 0.2 falls just short of 0.1.
  const rounding = 4 * Number.EPSILON * Math.max(Math.abs(before), Math.abs(after));
  return moved > 0 && moved + rounding >= needed;
}

/** Whether the change brings news of what the rule is about. */
function touches(rule: Rule, { type, diff }: DetectedChange): boolean {
  return !('field' in rule) || !rule.field || type === 'created' || rule.field in diff;
}

export function holds(rule: Rule, change: DetectedChange, context: RuleContext): boolean {
  switch (rule.when) {
    case 'created':
    case 'removed':
    case 'updated':
      return change.type === rule.when && touches(rule, change);
    case 'below':
      return (magnitudeOf(change.values[rule.field]) ?? Number.NaN) < rule.value;
    case 'above':
      return (magnitudeOf(change.values[rule.field]) ?? Number.NaN) > rule.value;
    case 'drops':
    case 'rises':
      return hasMoved(rule, change.diff[rule.field]);
    case 'lowest':
      return isNewLow(context.lows, rule.field, change);
    case 'becomes':
      return touches(rule, change) && holds({ ...rule, when: 'is' }, change, context);
    case 'is':
      return spellings(change, rule.field).map(fold).includes(fold(rule.text));
    case 'contains':
      return spellings(change, rule.field).some((text) => fold(text).includes(fold(rule.text)));
    case 'lacks':
      return !holds({ ...rule, when: 'contains' }, change, context);
    case 'matches':
      return spellings(change, rule.field).some((text) => context.matches(rule.text, text));
  }
}

/** A rule about a field that is gone, or is no longer a number, could never be met, and would silence the watch. */
export function canApply({ when, field: name }: { when: Rule['when']; field?: string }, fields: Field[]): boolean {
  const field = fields.find((candidate) => candidate.name === name);
  if (!field) return !name;
  return !ABOUT_NUMBERS.includes(when) || isNumeric(field.type);
}

export function rulesInForce({ alerts, fields }: Watch): Rule[] {
  return (alerts?.rules ?? []).filter((rule) => canApply(rule, fields));
}

/** Why the watch's rules hold the change back, or undefined when they let it through. */
export function objectionTo(change: DetectedChange, watch: Watch, context: RuleContext): string | undefined {
  const rules = rulesInForce(watch);
  if (rules.length === 0) return undefined;
  const match = watch.alerts?.match ?? 'all';
  const met = rules.filter((rule) => holds(rule, change, context));
  if (match === 'all' ? met.length < rules.length : met.length === 0) {
    return t('heldByRule', {
      rules: describeRules(
        rules.filter((rule) => !met.includes(rule)),
        match,
      ),
    });
  }
  // In a list, a rule about text picks records, whichever of their fields changed.
  const picksRecords = (rule: Rule): boolean => isList(watch) && 'text' in rule;
  const onlyPicks = match === 'all' ? met.every(picksRecords) : met.some(picksRecords);
  if (onlyPicks || met.some((rule) => touches(rule, change))) return undefined;
  return t('heldUntouched', { rules: describeRules(rules, match) });
}
