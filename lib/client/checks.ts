import type { Preview } from '@/lib/model/preview';
import type { CheckResult } from '@/lib/model/run';
import type { Watch } from '@/lib/model/watch';
import { engine, withEngine } from '@/lib/platform/engine-service';
import { grantedSites } from '@/lib/platform/permissions';
import { sweepProgress } from '@/lib/store/announce';

/** Checks those watches now, or all of them, paused or not. Resolves once the results are stored. */
export async function checkWatches(
  ids?: string[],
  onProgress?: (done: number, total: number) => void,
): Promise<CheckResult[]> {
  const request = { ids, sweepId: crypto.randomUUID(), sites: await grantedSites() };
  const stopListening =
    onProgress &&
    sweepProgress.listen(({ sweepId, done, total }) => sweepId === request.sweepId && onProgress(done, total));
  try {
    return await withEngine(() => engine.call('check', request));
  } finally {
    stopListening?.();
  }
}

/** What a check would find, with nothing stored. Fetching twice also finds clocks and tokens. */
export async function previewWatch(watch: Watch, { twice = false } = {}): Promise<Preview> {
  const sites = await grantedSites();
  return withEngine(() => engine.call('preview', { watch, twice, sites }));
}
