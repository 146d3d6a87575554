import { afterWrite } from '@/lib/client/after-write';
import { checkWatches } from '@/lib/client/checks';
import type { CheckResult } from '@/lib/model/run';
import { keepAlive } from '@/lib/platform/keep-alive';

const checks = new Map<string, Promise<CheckResult[]>>();

/** Checks a watch that was just saved. The schedule hears of it only afterwards, or it would check it as well. */
export function firstCheck(watchId: string): Promise<CheckResult[]> {
  const checking = keepAlive(afterWrite(checkWatches([watchId])));
  checks.set(watchId, checking);
  return checking;
}

export async function resultOfFirstCheck(watchId: string): Promise<Pick<CheckResult, 'outcome' | 'reason'>> {
  const checking = checks.get(watchId) ?? firstCheck(watchId);
  const [{ outcome, reason }] = (await checking.finally(() => checks.delete(watchId))) as [CheckResult];
  return { outcome, reason };
}
