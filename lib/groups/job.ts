import type { Job } from '@/lib/background/job';
import { MINUTE } from '@/lib/model/time';
import { linkService } from '@/lib/platform/link-service';
import { staleGroups } from '@/lib/store/groups/read';
import { isSettling, settle } from './settle';

export function startLinking(): void {
  linkService.serve({ settle });
}

/** While a group is behind, the job asks to run again, in case the round fails or the worker is killed during it. */
export const linkJob: Job = async (now, wake) => {
  const stale = await staleGroups();
  for (const group of stale) if (!isSettling(group)) settle(group).then(wake, console.error);
  return stale.length > 0 ? now + MINUTE : undefined;
};
