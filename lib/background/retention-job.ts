import { HOUR } from '@/lib/model/time';
import { keepAlive } from '@/lib/platform/keep-alive';
import { applyRetention, claimRetention } from '@/lib/store/retention';
import { readSettings } from '@/lib/store/settings';
import type { Job } from './job';

/** Stored data grows only when something else has woken the background, so this never asks for an alarm. */
export const retentionJob: Job = async (now) => {
  const settings = await readSettings();
  if (await claimRetention(settings, now, HOUR)) await keepAlive(applyRetention(settings, now));
  return undefined;
};
