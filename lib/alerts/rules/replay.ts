import type { JudgedChange, RuleMemory } from '@/lib/model/alert';
import type { Change } from '@/lib/model/change';
import { SECOND } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';
import { owedAt, takeOwed } from './cooldown';
import { judgeOf, lowestFields } from './judge';
import { type Lows, noteLows } from './lows';
import { loadRulePatterns, matchesRulePattern } from './patterns';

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
