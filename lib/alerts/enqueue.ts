import type { JudgedChange, RuleMemory } from '@/lib/model/alert';
import type { Change } from '@/lib/model/change';
import type { Notice } from '@/lib/model/run';
import type { Settings } from '@/lib/model/settings';
import type { Watch } from '@/lib/model/watch';
import type { WriteTransaction } from '@/lib/store/schema';
import { enqueueNews } from './outbox';
import { tidied } from './rules/cooldown';
import { judgeOf, lowestFields } from './rules/judge';
import { noteLows } from './rules/lows';
import { loadRulePatterns, matchesRulePattern } from './rules/patterns';

const TOLD_NOTICES: Notice['kind'][] = ['broken', 'reminder', 'recovered', 'shrunk', 'quarantine'];

export interface CheckOutput {
  watch: Watch;
  changes: Change[];
  notices: Notice[];
  at: number;
  settings: Settings;
}

/** To be awaited before the commit begins: a transaction does not outlive a wait for anything but itself. */
export function prepareAlerts(watch: Watch): Promise<void> {
  return loadRulePatterns(watch);
}

/** Runs inside the commit. Marks the changes that the watch's policy holds back as quiet, and queues the rest. */
export async function enqueueAlerts(transaction: WriteTransaction, output: CheckOutput): Promise<void> {
  const { watch, changes, notices, at, settings } = output;
  if (watch.alerts && changes.length > 0) await applyPolicy(transaction, output);
  const { desktop = true, noticeChannel } = settings.alerts;
  if (!desktop && watch.channels.length === 0 && !noticeChannel) return;
  await enqueueNews(transaction, watch, {
    changes: changes.filter((change) => !change.quiet),
    notices: notices.filter(({ kind }) => TOLD_NOTICES.includes(kind)).map(({ kind, text }) => ({ kind, text })),
    at,
  });
}

async function applyPolicy(transaction: WriteTransaction, { watch, changes, at }: CheckOutput): Promise<void> {
  const store = transaction.objectStore('ruleMemory');
  const fields = lowestFields(watch);
  const remembers = fields.length > 0 || Boolean(watch.alerts?.cooldownSeconds);
  const memory = (remembers && (await store.get([watch.id]))) || { watchId: watch.id, cooling: {} };
  memory.lows = fields.length > 0 ? await lowsSoFar(transaction, memory, fields) : undefined;
  const judge = judgeOf(watch, memory.cooling, { lows: memory.lows?.values ?? {}, matches: matchesRulePattern });
  for (const change of changes) {
    const heldBy = change.quiet ? undefined : judge(change, at);
    if (heldBy) Object.assign(change, { quiet: true, heldBy, byPolicy: true } satisfies Partial<JudgedChange>);
  }
  if (remembers) await store.put(tidied(memory, at));
}

/** Catches up with the log, so that a rule added today knows the lows from before it. */
async function lowsSoFar(
  transaction: WriteTransaction,
  { watchId, lows: known }: RuleMemory,
  fields: string[],
): Promise<RuleMemory['lows']> {
  const lows =
    known && String(known.fields) === String(fields) ? known : { fields, seq: Number.MIN_SAFE_INTEGER, values: {} };
  const since = IDBKeyRange.bound([watchId, lows.seq], [watchId, []], true);
  for (const entry of await transaction.objectStore('log').index('watch').getAll(since)) {
    for (const change of entry.changes) noteLows(lows.values, fields, change);
    lows.seq = entry.seq;
  }
  return lows;
}
