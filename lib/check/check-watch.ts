import { healthAfter } from '@/lib/detect/health';
import { isList } from '@/lib/format/change';
import { t as detection } from '@/lib/i18n/detection';
import { t } from '@/lib/i18n/reading';
import { CheckFailure, messageOf } from '@/lib/model/failure';
import type { Payload } from '@/lib/model/page';
import { valuesOf } from '@/lib/model/record';
import type { Notice, Run } from '@/lib/model/run';
import type { Counters, WatchState } from '@/lib/model/state';
import { MINUTE } from '@/lib/model/time';
import { nextDue } from '@/lib/plan/schedule';
import { downgrades } from '@/lib/plan/trust';
import type { CheckWrite } from '@/lib/store/commit';
import { type Contents, changedChunks } from '@/lib/store/records';
import type { WatchWithState } from '@/lib/store/watches';
import type { CheckContext } from './context';
import { examine } from './examine';
import type { Finding } from './finding';
import { Visitor } from './visitor';

export interface Checked {
  write: CheckWrite;
  run: Run;
  evidence?: Payload | undefined;
}

export function asFailure(error: unknown): CheckFailure {
  return error instanceof CheckFailure
    ? error
    : new CheckFailure('unexpected', t('unexpected', { reason: messageOf(error) }));
}

/** Checks one watch, and returns all that is to be written for it. */
export async function checkWatch({ watch, state: before }: WatchWithState, context: CheckContext): Promise<Checked> {
  const visitor = new Visitor(watch, context);
  let loading: Promise<Contents> | undefined;
  const ended = await examine(visitor, before, () => (loading ??= context.contentsOf(watch.id))).catch(asFailure);
  const failure = ended instanceof CheckFailure ? ended : undefined;
  const finding = ended instanceof CheckFailure ? undefined : ended;
  const contents = finding && (await loading);
  const at = context.now();

  const { notices: healthNotices, ...health } = healthAfter(before, failure, at);
  const state: WatchState = {
    ...before,
    ...finding?.state,
    ...health,
    counters: counted(before.counters, visitor, finding),
  };
  const changes = (finding?.changes ?? []).map((change) =>
    contents?.dismissed.has(change.recordKey)
      ? { ...change, quiet: true as const, heldBy: detection('dismissed') }
      : change,
  );
  const notices = [...healthNotices, ...(finding?.notices ?? []), ...downgradeNotices(before, state)];
  const run: Run = {
    watchId: watch.id,
    firstAt: at,
    at,
    count: 1,
    plan: visitor.plan ?? 'fetch',
    outcome: finding?.outcome ?? 'failed',
    cause: failure?.kind,
    reason: failure?.message ?? finding?.reason,
    changes: changes.length,
    notices,
  };
  const { lastRun } = before;
  const continues = lastRun !== undefined && isAlike(lastRun, run);
  state.lastRun = continues ? { ...lastRun, at, count: lastRun.count + 1 } : run;
  if (changes.length > 0) state.lastChangeAt = at;
  if (finding?.repaired) state.repairedAt = at;
  const retryAt = failure?.kind === 'offline' ? at + MINUTE : (failure ?? finding)?.retryAt;
  state.nextDue = nextDue(watch, {
    now: at,
    lastCheckAt: at,
    failures: state.failures,
    retryAt,
    random: Math.random(),
  });

  const chunks = finding?.records ? changedChunks(watch.id, contents?.chunks ?? [], finding.records) : [];
  if (finding?.records && chunks.length > 0) {
    const [only] = finding.records;
    state.recordsVersion++;
    state.recordCount = finding.records.length;
    state.headline = only && !isList(watch) ? valuesOf(only.readings) : undefined;
  }
  const { memory, checkpoint, repaired, evidence } = finding ?? {};
  const endedRun = continues ? undefined : lastRun;
  return {
    run,
    evidence,
    write: { watch, state, at, endedRun, chunks, changes, notices, memory, checkpoint, repaired },
  };
}

function isAlike(last: Run, run: Run): boolean {
  const isPlain = ({ changes, notices, outcome }: Run): boolean =>
    changes + notices.length === 0 && outcome !== 'baseline';
  return (
    isPlain(last) &&
    isPlain(run) &&
    last.outcome === run.outcome &&
    last.plan === run.plan &&
    last.reason === run.reason
  );
}

function counted(before: Counters, { traffic }: Visitor, finding: Finding | undefined): Counters {
  return {
    checks: before.checks + 1,
    changed: before.changed + (finding?.changes.length ? 1 : 0),
    rows: before.rows + (finding?.rows?.total ?? 0),
    duplicates: before.duplicates + (finding?.rows?.duplicates ?? 0),
    skipped: before.skipped + traffic.skipped,
    notModified: before.notModified + traffic.notModified,
    bytesFetched: before.bytesFetched + traffic.bytesFetched,
    bytesSaved: before.bytesSaved + traffic.bytesSaved,
  };
}

function downgradeNotices(before: WatchState, after: WatchState): Notice[] {
  return downgrades(before.freshness, after.freshness).map(({ name, trust }) => ({
    kind: 'downgraded',
    text: detection(trust, { validator: detection(name) }),
  }));
}
