import PQueue from 'p-queue';
import { prepareAlerts } from '@/lib/alerts/enqueue';
import { checkWatch } from '@/lib/check/check-watch';
import type { CheckContext } from '@/lib/check/context';
import { sharing } from '@/lib/fetch/network';
import { SHORT_PAUSE } from '@/lib/fetch/pacer';
import { t } from '@/lib/i18n/reading';
import { messageOf } from '@/lib/model/failure';
import type { CheckResult } from '@/lib/model/run';
import { SECOND } from '@/lib/model/time';
import { planRequest } from '@/lib/plan/plan';
import { postpone } from '@/lib/store/commit';
import { hostPausedUntil } from '@/lib/store/scheduling';
import { readWatches, type WatchWithState } from '@/lib/store/watches';
import { CommitQueue } from './commit-queue';
import type { EvidenceKeeper } from './evidence-keeper';

/** Twice the requests that a host gets at once, so that checks being saved do not leave it idle. */
const CHECKS_PER_HOST = 4;
/** A scheduled watch that waited longer for its turn is read again, since the user may have paused it. */
const FRESH_FOR = 2 * SECOND;

export interface Sweep {
  context: CheckContext;
  /** A manual check goes ahead of scheduled ones, and whatever the back-off. */
  manual: boolean;
  /** When the watches were read from the store, by `performance.now()`. */
  readAt: number;
  onResult(result: CheckResult, storageFault?: string): void;
}

/** Runs checks: each host in its own lane, one check of a watch at a time, and one request for watches of one page. */
export class Sweeper {
  private readonly lanes = new Map<string, PQueue>();
  private readonly running = new Map<string, Promise<unknown>>();
  private readonly endedAt = new Map<string, number>();
  private readonly commits = new CommitQueue();

  constructor(private readonly evidence: EvidenceKeeper) {}

  /** Gives, for each group of watches that share a request, their ids and the end of their checks. */
  start(entries: WatchWithState[], sweep: Sweep): { ids: string[]; done: Promise<void> }[] {
    const groups = Map.groupBy(entries, ({ watch }) => JSON.stringify([watch.url, watch.request]));
    return [...groups.values()].map((group) => {
      const { host } = new URL(group[0]?.watch.url ?? '');
      const lane = this.lanes.get(host) ?? new PQueue({ concurrency: CHECKS_PER_HOST });
      this.lanes.set(host, lane);
      const done = lane.add(() => this.runAlone(group, host, sweep), { priority: Number(sweep.manual) });
      return { ids: group.map(({ watch }) => watch.id), done };
    });
  }

  private async runAlone(group: WatchWithState[], host: string, sweep: Sweep): Promise<void> {
    const ids = group.map(({ watch }) => watch.id);
    const earlier = Promise.allSettled(ids.map((id) => this.running.get(id)));
    const run = earlier.then(() => this.runGroup(group, host, sweep));
    for (const id of ids) this.running.set(id, run);
    try {
      await run;
    } finally {
      for (const id of ids) if (this.running.get(id) === run) this.running.delete(id);
    }
  }

  private async runGroup(group: WatchWithState[], host: string, sweep: Sweep): Promise<void> {
    const ids = group.map(({ watch }) => watch.id);
    const waited = !sweep.manual && performance.now() - sweep.readAt > FRESH_FOR;
    const overtaken = ids.some((id) => (this.endedAt.get(id) ?? -1) >= sweep.readAt);
    let entries = waited || overtaken ? await readWatches(ids) : group;
    if (!sweep.manual) {
      const dueBefore = new Map(group.map(({ watch, state }) => [watch.id, state.nextDue]));
      entries = entries.filter(({ watch, state }) => state.nextDue === dueBefore.get(watch.id));
      const pausedUntil = await hostPausedUntil(host);
      if (pausedUntil > Date.now() + SHORT_PAUSE) return postpone(ids, pausedUntil);
    }
    await Promise.all(contextsFor(entries, sweep.context).map(([entry, context]) => this.check(entry, context, sweep)));
  }

  private async check(entry: WatchWithState, context: CheckContext, sweep: Sweep): Promise<void> {
    const watchId = entry.watch.id;
    const { write, run, evidence } = await this.commits.expect(checkWatch(entry, context));
    const { plan, outcome, reason } = run;
    try {
      await prepareAlerts(entry.watch);
      if (await this.commits.add(write)) {
        // A copy, because the parsed page lives as long as the payload itself.
        if (evidence) this.evidence.add({ watchId, at: write.at, payload: { ...evidence } });
        return sweep.onResult({ watchId, plan, outcome, ...(reason && { reason }) });
      }
    } catch (error) {
      const fault = t('storage', { reason: messageOf(error).replace(/\.$/, '') || (error as Error).name });
      return sweep.onResult({ watchId, plan, outcome: 'failed', reason: fault }, fault);
    } finally {
      this.endedAt.set(watchId, performance.now());
    }
    const [edited] = await readWatches([watchId]);
    if (edited && sweep.manual) await this.check(edited, sweep.context, sweep);
  }
}

function contextsFor(entries: WatchWithState[], context: CheckContext): [WatchWithState, CheckContext][] {
  if (entries.length === 1) return entries.map((entry) => [entry, context]);
  const validators = entries.map(({ watch, state }) => {
    const { etag, lastModified } = planRequest(watch, state.freshness, context.now());
    return `${etag}\n${lastModified}`;
  });
  const unconditional = new Set(validators).size > 1;
  const share = sharing(context.network);
  return entries.map((entry) => [entry, { ...context, network: share(), unconditional }]);
}
