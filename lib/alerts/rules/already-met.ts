import { isList } from '@/lib/format/change';
import { t } from '@/lib/i18n/rules';
import type { Value } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { holds, type RuleContext, rulesInForce } from './conditions';
import { describeRules } from './wording';

/**
 * What to tell the user when the present values meet the rules already. Alerts come from changes, so they would
 * otherwise wait for one that has passed. Pattern rules count only when `matches` is given, which keeps the pattern
 * library out of the worker.
 */
export async function alreadyMet(
  watch: Watch,
  records: { key?: string; values: Record<string, Value> }[],
  matches: RuleContext['matches'] = () => false,
): Promise<string | undefined> {
  const { match = 'all', records: chosen = [] } = watch.alerts ?? {};
  const rules = rulesInForce(watch).filter((rule) => 'value' in rule || 'text' in rule);
  const context = { lows: {}, matches };
  const metBy = records
    .filter(({ key = '' }) => chosen.length === 0 || chosen.includes(key))
    .map(({ values }) =>
      rules.filter((rule) => holds(rule, { recordKey: '', type: 'created', diff: {}, raw: {}, values }, context)),
    )
    .filter((met) => met.length > 0 && (match === 'any' || met.length === rules.length));
  if (metBy.length === 0) return undefined;
  const words = describeRules([...new Set(metBy.flat())], match);
  return isList(watch) ? t('alreadyMetBy', { rules: words, count: metBy.length }) : t('alreadyMet', { rules: words });
}
