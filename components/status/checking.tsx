import type { VNode } from 'preact';
import { Progress } from '@/components/ui/progress';
import { sharedState } from '@/components/ui/shared-state';
import { toast } from '@/components/ui/toast';
import { checkWatches } from '@/lib/client/checks';
import { t } from '@/lib/i18n/screens/status';
import type { CheckResult } from '@/lib/model/run';
import type { WatchWithState } from '@/lib/store/watches';

interface Sweep {
  done: number;
  total: number;
}

const sweeps = sharedState<Sweep[]>([]);

/** Checks the watches with a progress bar, and says how it went. */
export async function checkNow(ids: string[]): Promise<void> {
  const sweep: Sweep = { done: 0, total: ids.length };
  sweeps.set([...sweeps.get(), sweep]);
  try {
    const results = await checkWatches(ids, (done) => {
      sweep.done = done;
      sweeps.set([...sweeps.get()]);
    });
    toast(summarise(results));
  } finally {
    sweeps.set(sweeps.get().filter((other) => other !== sweep));
  }
}

/** "Check all" leaves paused watches alone. */
export async function checkActive(entries: WatchWithState[]): Promise<void> {
  const ids = entries.filter(({ watch }) => !watch.paused).map(({ watch }) => watch.id);
  if (ids.length > 0) await checkNow(ids);
  else toast(t('allPaused'));
}

function summarise(results: CheckResult[]): string {
  const [only] = results;
  if (only && results.length === 1) return t(`checked-${only.outcome}`);
  const count = (wanted: string): number => results.filter(({ outcome }) => outcome === wanted).length;
  const counts = { count: results.length, changed: count('changed'), failed: count('failed') };
  return t(counts.failed ? 'checkedWithFailures' : 'checkedMany', counts);
}

export function CheckProgress(): VNode | null {
  const running = sweeps.use();
  if (running.length === 0) return null;
  const sum = (part: 'done' | 'total'): number => running.reduce((total, sweep) => total + sweep[part], 0);
  const total = sum('total');
  return (
    <div class="check-progress">
      <Progress label={t('checking', { count: total })} done={sum('done')} total={total > 1 ? total : undefined} />
    </div>
  );
}
