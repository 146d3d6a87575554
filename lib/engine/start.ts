import { preview } from '@/lib/check/preview';
import { t } from '@/lib/i18n/reading';
import type { CheckResult } from '@/lib/model/run';
import { SECOND } from '@/lib/model/time';
import { startPickerEngine } from '@/lib/picker/engine/start';
import { isDueSoon } from '@/lib/plan/schedule';
import { engine } from '@/lib/platform/engine-service';
import { sweepProgress } from '@/lib/store/announce';
import { dueWatchIds, watchIdsAt } from '@/lib/store/scheduling';
import { readWatches, type WatchWithState } from '@/lib/store/watches';
import { serveBackups } from '@/lib/transfer/backup/serve';
import { Activity } from './activity';
import { EvidenceKeeper } from './evidence-keeper';
import { withRecentReplies } from './recent-replies';
import { Reporter } from './reporter';
import { realContext } from './surroundings';
import { Sweeper } from './sweeper';

const EVIDENCE_DELAY = 300;
const PROGRESS_EVERY = 100;
const RETRY_UNSAVED = 30 * SECOND;

/** Serves checks and previews. `whileBusy` is given all work, so that its host can stay alive for it. */
export function startEngine(whileBusy: <Result>(work: Promise<Result>) => Promise<Result>): void {
  const checking: Activity = new Activity(EVIDENCE_DELAY, () => whileBusy(evidence.save()));
  const evidence = new EvidenceKeeper(() => checking.isBusy);
  const sweeper = new Sweeper(evidence);
  const reporter = new Reporter();
  /** Watches that the schedule must not start: they are under way, or could not be saved a moment ago. */
  const taken = new Set<string>();

  async function check(ids: string[] | undefined, sites: string[], sweepId: string): Promise<CheckResult[]> {
    const readAt = performance.now();
    const [entries, context] = await Promise.all([readWatches(ids && [...new Set(ids)]), realContext(sites)]);
    const found = new Set(entries.map(({ watch }) => watch.id));
    const unknown = ids?.find((id) => !found.has(id));
    if (unknown !== undefined) throw new Error(t('unknownWatch', { id: unknown }));

    const results = new Map<string, CheckResult>();
    const announce = (): void => sweepProgress.announce({ sweepId, done: results.size, total: entries.length });
    const ticker = setInterval(announce, PROGRESS_EVERY);
    const onResult = (result: CheckResult, storageFault?: string): void => {
      results.set(result.watchId, result);
      reporter.soon(storageFault);
    };
    const groups = sweeper.start(entries, { context, manual: true, readAt, onResult });
    await Promise.all(groups.map(({ done }) => done)).finally(() => clearInterval(ticker));
    // The badge should be right when the caller looks, but a sweep without news need not wait for it.
    const reporting = reporter.now();
    if ([...results.values()].some(({ outcome }) => outcome !== 'unchanged')) await reporting;
    return [...found].map(
      (watchId) => results.get(watchId) ?? { watchId, plan: 'fetch', outcome: 'failed', reason: t('deleted') },
    );
  }

  async function runDue(sites: string[]): Promise<void> {
    const readAt = performance.now();
    const due = (await dueWatchIds(Date.now())).filter((id) => !taken.has(id));
    if (due.length === 0) return;
    const [entries, context] = await Promise.all([readWatches(due).then(withNeighbours), realContext(sites)]);
    const untaken = entries.filter(({ watch }) => !taken.has(watch.id));
    for (const { watch } of untaken) taken.add(watch.id);

    const unsaved = new Set<string>();
    const onResult = ({ watchId }: CheckResult, storageFault?: string): void => {
      if (storageFault) unsaved.add(watchId);
      reporter.soon(storageFault);
    };
    const groups = sweeper.start(untaken, { context, manual: false, readAt, onResult });
    await Promise.allSettled(
      groups.map(({ ids, done }) =>
        done.finally(() => {
          for (const id of ids) setTimeout(() => taken.delete(id), unsaved.has(id) ? RETRY_UNSAVED : 0);
        }),
      ),
    );
    await reporter.now();
  }

  startPickerEngine(whileBusy);
  serveBackups(whileBusy);
  engine.serve({
    check: ({ ids, sites, sweepId }) => whileBusy(checking.during(check(ids, sites, sweepId))),
    runDue: ({ sites }) => void whileBusy(checking.during(runDue(sites))),
    async preview({ watch, sites, twice }) {
      const context = await realContext(sites);
      return whileBusy(
        preview(watch, twice ? context : { ...context, network: withRecentReplies(context.network) }, twice),
      );
    },
  });
}

/** Adds the watches of the same pages that are nearly due, which jitter would otherwise give a request of their own. */
async function withNeighbours(due: WatchWithState[]): Promise<WatchWithState[]> {
  const dueIds = new Set(due.map(({ watch }) => watch.id));
  const ids = await watchIdsAt([...new Set(due.map(({ watch }) => watch.url))]);
  const neighbours = await readWatches(ids.filter((id) => !dueIds.has(id)));
  return [...due, ...neighbours.filter(({ watch, state }) => isDueSoon(watch, state.nextDue, Date.now()))];
}
