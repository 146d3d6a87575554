import type { Cause } from './failure';
import type { Recipe } from './watch';

export type Plan = 'fetch' | 'conditional' | 'skip';
export type Outcome = 'baseline' | 'failed' | 'held' | 'changed' | 'unchanged';

/** Something that the user is told once. It belongs to the run log, never to the change log. */
export interface Notice {
  kind: 'broken' | 'reminder' | 'recovered' | 'shrunk' | 'quarantine' | 'repaired' | 'downgraded' | 'key';
  text: string;
  /** For a repair: the selectors that undo restores. */
  before?: Recipe;
}

export interface Run {
  watchId: string;
  /** Alike runs in a row share one entry: `count` of them, from `firstAt` to `at`. */
  firstAt: number;
  at: number;
  count: number;
  plan: Plan;
  outcome: Outcome;
  cause?: Cause;
  reason?: string;
  changes: number;
  notices: Notice[];
}

export interface CheckResult {
  watchId: string;
  plan: Plan;
  outcome: Outcome;
  reason?: string;
}
