import { emptyFreshness, forgetValidators, initialState } from '@/lib/model/state';
import type { Watch } from '@/lib/model/watch';
import { nextDue } from '@/lib/plan/schedule';
import { write } from './database';
import type { WriteTransaction } from './schema';

import { definitionOf } from './watches';

/** Adds each watch, or edits the one with its id. */
export function saveWatches(watches: Watch[], now: number): Promise<void> {
  return write(['watches', 'states'], async (transaction) => {
    await Promise.all(watches.map((watch) => saveOne(transaction, watch.id, () => watch, now)));
  });
}

/** Edits stored watches in place, so that a repair made meanwhile is not overwritten. */
export function updateWatches(ids: string[], edit: (watch: Watch) => Watch, now: number): Promise<void> {
  return write(['watches', 'states'], async (transaction) => {
    await Promise.all(ids.map((id) => saveOne(transaction, id, (stored) => stored && edit(stored), now)));
  });
}

/** Everything but what only labels, schedules or routes a watch. */
function readingPart(watch: Watch): string {
  const { name, tags, group, paused, channels, alerts, everySeconds, cron, activeHours, timeZone, ...rest } = watch;
  return JSON.stringify(
    Object.entries(rest)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );
}

function schedulePart({ paused, everySeconds, cron, activeHours, timeZone }: Watch): string {
  return JSON.stringify([paused, everySeconds, cron, activeHours, timeZone]);
}

async function saveOne(
  transaction: WriteTransaction,
  id: string,
  define: (stored: Watch | undefined) => Watch | undefined,
  now: number,
): Promise<void> {
  const watches = transaction.objectStore('watches');
  const states = transaction.objectStore('states');
  const [stored, state = initialState(id)] = await Promise.all([watches.get(id), states.get(id)]);
  const before = stored && definitionOf(stored);
  const watch = define(before);
  if (!watch) return;

  const readsDifferently = !before || readingPart(before) !== readingPart(watch);
  state.freshness = before?.url === watch.url ? forgetValidators(state.freshness) : emptyFreshness();
  if (readsDifferently || schedulePart(before) !== schedulePart(watch)) {
    state.nextDue = nextDue(watch, { lastCheckAt: readsDifferently ? undefined : state.lastRun?.at, now });
  }
  const revision = (stored?.revision ?? 0) + 1;
  await Promise.all([watches.put({ ...watch, revision, createdAt: stored?.createdAt ?? now }), states.put(state)]);
}

/** Takes the list's present size as its normal one, so that misses count from the next check. */
export function acceptShrink(watchId: string): Promise<void> {
  return write(['watches', 'states'], async (transaction) => {
    const [watch, state] = await Promise.all([
      transaction.objectStore('watches').get(watchId),
      transaction.objectStore('states').get(watchId),
    ]);
    if (!watch || !state?.observation) return;
    await transaction.objectStore('states').put({ ...state, acceptedSize: state.observation.size, shrunkRuns: 0 });
    await transaction.objectStore('watches').put({ ...watch, revision: watch.revision + 1 });
  });
}
