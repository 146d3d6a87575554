import type { Job } from '@/lib/background/job';
import { withoutRepeats } from '@/lib/groups/repeats';
import type { Pace } from '@/lib/model/alert';
import { MINUTE, pause, SECOND } from '@/lib/model/time';
import { keepAlive } from '@/lib/platform/keep-alive';
import { hasSite } from '@/lib/platform/permissions';
import { channelsWithWaiting, pruneDeliveries } from '@/lib/store/alerts/deliveries';
import { announceWrite } from '@/lib/store/announce';
import { showLoss, showPopups } from '../desktop';
import { nextOwedAt, releaseOwed } from '../rules/release-owed';
import { earliest } from '../timing';
import { dispatch, outboxTimes } from './dispatch';
import { advanceLane, laneTime } from './lane';

/** While work goes on, an alarm this far ahead takes it up again should the worker be killed. */
const WATCHDOG = 5 * SECOND;
/** During a sweep, rows are left to gather this long, which keeps out of the way of its commits. */
const SWEEP = { rows: 5, pause: SECOND / 2 };

const running = new Set<string>();
let prunedAt = 0;

async function dispatchPace(pace: Pace, wake: () => void): Promise<void> {
  const rows = await dispatch(pace, Date.now(), showPopups, withoutRepeats);
  if (rows <= SWEEP.rows) return;
  wake();
  await pause(SWEEP.pause);
}

async function runLane(channelId: string): Promise<void> {
  await advanceLane(channelId, { hasAccess: hasSite, onLoss: showLoss });
  if (Date.now() - prunedAt < MINUTE) return;
  prunedAt = Date.now();
  await pruneDeliveries();
}

/** Moves alerts from the outbox to the desktop and the channels. No part of it waits for another. */
export const deliveryJob: Job = async (now, wake) => {
  /** Starts the work if it is due and is not going on already. Returns when to look again. */
  async function tend(
    name: string,
    time: () => Promise<number | undefined>,
    work: () => Promise<void>,
  ): Promise<number | undefined> {
    const at = running.has(name) ? now : await time();
    if (at === undefined || at > now) return at;
    if (!running.has(name)) {
      running.add(name);
      // Work that failed is left to the watchdog, since waking at once would spin.
      keepAlive(work())
        .finally(() => running.delete(name))
        .then(wake, console.error);
    }
    return now + WATCHDOG;
  }

  const [paces, channelIds] = await Promise.all([outboxTimes(now), channelsWithWaiting()]);
  return earliest(
    await Promise.all([
      tend('owed', nextOwedAt, () => releaseOwed(now).then(announceWrite)),
      ...[...paces].map(([pace, at]) =>
        tend(
          `pace ${pace}`,
          async () => at,
          () => dispatchPace(pace, wake),
        ),
      ),
      ...channelIds.map((id) =>
        tend(
          `lane ${id}`,
          () => laneTime(id, now),
          () => runLane(id),
        ),
      ),
    ]),
  );
};
