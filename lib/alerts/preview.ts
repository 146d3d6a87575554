import { isList } from '@/lib/format/change';
import { t } from '@/lib/i18n/rules';
import type { JudgedChange, RuleMemory } from '@/lib/model/alert';
import type { Change } from '@/lib/model/change';
import type { Value } from '@/lib/model/record';
import { SECOND } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';
import { owedAt, takeOwed } from './cooldown';
import { judgeOf, lowestFields } from './judge';
import { type Lows, noteLows } from './lows';
import { loadRulePatterns, matchesRulePattern } from './rule-patterns';
import { describeRules } from './rule-words';
import { holds, rulesInForce } from './rules';

/** The alerts that the watch's policy would have made of its log, oldest first, each as the changes in it. */
export async function replayPolicy(watch: Watch, log: JudgedChange[], now: number): Promise<Change[][]> {
  await loadRulePatterns(watch);
  const lows: Lows = {};
  const cooling: RuleMemory['cooling'] = {};
  const fields = lowestFields(watch);
  const judge = judgeOf(watch, cooling, { lows, matches: matchesRulePattern });
  const byId = new Map(log.map((change) => [change.id, change]));
  const alerts: Change[][] = [];
  const payUpTo = (time: number): void => {
    for (let due = owedAt(cooling); due !== undefined && due <= time; due = owedAt(cooling)) {
      alerts.push(takeOwed(cooling, due, byId, (watch.alerts?.cooldownSeconds ?? 0) * SECOND));
    }
  };
  let check: Change[] = [];
  log.forEach((change, index) => {
    const at = Date.parse(change.detectedAt);
    if (change.detectedAt !== log[index - 1]?.detectedAt) {
      payUpTo(at);
      check = [];
      alerts.push(check);
    }
    const alwaysQuiet = change.quiet && !change.byPolicy;
    if (!alwaysQuiet && !judge(change, at)) check.push(change);
    noteLows(lows, fields, change);
  });
  payUpTo(now);
  return alerts.filter((changes) => changes.length > 0);
}

/**
 * What to tell the user when the present values meet the rules already. Alerts come from changes, so they would
 * otherwise wait for one that has passed.
 */
export async function alreadyMet(
  watch: Watch,
  records: { key?: string; values: Record<string, Value> }[],
): Promise<string | undefined> {
  await loadRulePatterns(watch);
  const { match = 'all', records: chosen = [] } = watch.alerts ?? {};
  const rules = rulesInForce(watch).filter((rule) => 'value' in rule || 'text' in rule);
  const context = { lows: {}, matches: matchesRulePattern };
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
