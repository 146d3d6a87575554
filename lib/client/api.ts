import { t } from '@/lib/i18n/reading';
import type { Change } from '@/lib/model/change';
import { type RawText, rawOf, type Value, valuesOf } from '@/lib/model/record';
import type { CheckResult, Run } from '@/lib/model/run';
import { type Counters, type Status, statusOf } from '@/lib/model/state';
import type { Watch } from '@/lib/model/watch';
import { explainPlan } from '@/lib/plan/plan';
import { recordsAt, runsOf } from '@/lib/store/history';
import { changesAfter, changesOf, markAllRead } from '@/lib/store/log';
import { unreadByWatch } from '@/lib/store/log-totals';
import { recordsOf } from '@/lib/store/records';
import { definitionOf, readWatch, readWatches, type WatchWithState } from '@/lib/store/watches';
import { afterWrite } from './after-write';
import { checkWatches } from './checks';
import { removeWatches } from './watches';

export interface WatchStatus extends Watch {
  status: Status;
  /** Why the last check failed or was held. */
  reason?: string | undefined;
  lastRun?: Run | undefined;
  lastCheckedAt: string | null;
  nextCheckAt: string | null;
  nextPlan: ReturnType<typeof explainPlan>;
  recordCount: number;
  quarantined: number;
  unread: number;
  counters: Counters;
}

export interface CurrentRecord {
  key: string;
  values: Record<string, Value>;
  raw: Record<string, RawText>;
  misses: number;
  hash: string;
  firstSeen: string;
  lastSeen: string;
}

function iso(time: number): string {
  return new Date(time).toISOString();
}

async function existing(id: string): Promise<WatchWithState> {
  const entry = await readWatch(id);
  if (!entry) throw new Error(t('unknownWatch', { id }));
  return entry;
}

async function watches(): Promise<WatchStatus[]> {
  const [entries, unread] = await Promise.all([readWatches(), unreadByWatch()]);
  return entries.map(({ watch, state }) => ({
    ...definitionOf(watch),
    key: watch.key ?? state.inferredKey,
    status: statusOf(watch, state),
    reason: state.lastRun?.reason,
    lastRun: state.lastRun,
    lastCheckedAt: state.lastRun ? iso(state.lastRun.at) : null,
    nextCheckAt: state.nextDue === undefined ? null : iso(state.nextDue),
    nextPlan: explainPlan(watch, state, Date.now()),
    recordCount: state.recordCount,
    quarantined: state.observation?.quarantined ?? 0,
    unread: unread.get(watch.id) ?? 0,
    counters: state.counters,
  }));
}

async function records(id: string): Promise<CurrentRecord[]> {
  const [{ watch, state }, stored] = await Promise.all([existing(id), recordsOf(id)]);
  const empty = Object.fromEntries(watch.fields.map(({ name }) => [name, null]));
  return stored.map(({ key, readings, misses, hash, firstSeen, lastSeen }) => ({
    key,
    values: { ...empty, ...valuesOf(readings) },
    raw: { ...empty, ...rawOf(readings) },
    misses,
    hash,
    firstSeen: iso(firstSeen),
    lastSeen: iso(lastSeen ?? state.observation?.at ?? firstSeen),
  }));
}

const methods = {
  import: async (file: unknown) => (await import('./watch-file')).importWatchFile(file),
  export: async (options?: { secrets?: boolean }) => (await import('./watch-file')).exportWatchFile(options),
  watches,
  check: (ids?: string[]): Promise<CheckResult[]> => checkWatches(ids === undefined ? ids : [ids].flat()),
  records,
  changes: (id: string): Promise<Change[]> => existing(id).then(() => changesOf(id)),
  links: async (group: string) => (await import('./links')).linksOf(group),
  changesAfter,
  runs: (id: string): Promise<Run[]> => existing(id).then(() => runsOf(id)),
  recordsAt: (id: string, time: string) => existing(id).then(() => recordsAt(id, Date.parse(time))),
  markRead: (ids?: string[]): Promise<void> => afterWrite(markAllRead(ids)),
  async remove(ids: string[]): Promise<void> {
    await removeWatches(ids);
  },
};

export type ScriptingApi = typeof methods;

/** `window.fieldwatch`. Results pass through JSON, so that no `undefined` property reaches a program. */
export const api = Object.fromEntries(
  Object.entries(methods).map(([name, method]) => [
    name,
    async (...args: never[]) =>
      JSON.parse(JSON.stringify((await (method as (...args: never[]) => unknown)(...args)) ?? null)),
  ]),
) as ScriptingApi;
