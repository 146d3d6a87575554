import { keepAlive } from '@/lib/platform/keep-alive';
import { announceWrite } from '@/lib/store/announce';
import { staleGroups } from '@/lib/store/groups/read';
import { relink } from './relink';

const rounds = new Map<string, Promise<void>>();

async function relinkIfStale(group: string): Promise<void> {
  if ((await staleGroups(group)).length === 0) return;
  await keepAlive(relink(group));
  announceWrite();
}

export function isSettling(group: string): boolean {
  return rounds.has(group);
}

/** Resolves once the group's links reflect all that was written before the call. One round runs at a time. */
export function settle(group: string): Promise<void> {
  const next = (): Promise<void> => relinkIfStale(group);
  const round = (rounds.get(group)?.then(next, next) ?? next()).finally(() => {
    if (rounds.get(group) === round) rounds.delete(group);
  });
  rounds.set(group, round);
  return round;
}
