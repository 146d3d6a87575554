import { type Status, statusOf } from '@/lib/model/state';
import { MINUTE } from '@/lib/model/time';
import type { WatchWithState } from '@/lib/store/watches';

/** A check this late was missed, because the computer slept or the browser was closed. */
const OVERDUE = 15 * MINUTE;

/** Being offline is not the watch's fault, so it is told apart from failing. */
export type Condition = Status | 'offline';

export function conditionOf({ watch, state }: WatchWithState): Condition {
  const status = statusOf(watch, state);
  return status === 'failing' && state.lastRun?.cause === 'offline' ? 'offline' : status;
}

export function needsAttention(entry: WatchWithState): boolean {
  return ['broken', 'failing', 'held'].includes(conditionOf(entry));
}

/** For how long the page has not been read, when that is longer than planned. */
export function uncheckedFor({ watch, state }: WatchWithState, now: number): number | undefined {
  const isLate = state.lastRun?.outcome === 'failed' || now - (state.nextDue ?? now) > OVERDUE;
  return isLate ? now - (state.observation?.at ?? watch.createdAt) : undefined;
}

export function hasProblem(entry: WatchWithState, now: number): boolean {
  return needsAttention(entry) || uncheckedFor(entry, now) !== undefined;
}
