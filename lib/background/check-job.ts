import { SECOND } from '@/lib/model/time';
import { engine, withEngine } from '@/lib/platform/engine-service';
import { grantedSites } from '@/lib/platform/permissions';
import { earliestDue, mendClockJump } from '@/lib/store/scheduling';
import type { Job } from './job';

/** A watch stays due until its check is committed, so a check that dies with the engine is started again. */
const LOOK_AGAIN = 30 * SECOND;

export const checkJob: Job = async (now) => {
  await mendClockJump(now);
  const earliest = await earliestDue();
  if (earliest === undefined || earliest > now) return earliest;
  const sites = await grantedSites();
  await withEngine(() => engine.call('runDue', { sites }));
  return Math.min((await earliestDue(now)) ?? Number.POSITIVE_INFINITY, now + LOOK_AGAIN);
};
