import type { DetectedChange } from '@/lib/model/change';
import type { Checkpoint } from '@/lib/model/evidence';
import type { Memory } from '@/lib/model/memory';
import type { Payload } from '@/lib/model/page';
import type { StoredRecord } from '@/lib/model/record';
import type { Notice, Outcome } from '@/lib/model/run';
import type { WatchState } from '@/lib/model/state';
import type { Recipe } from '@/lib/model/watch';

/** What a check that did not fail found out. */
export interface Finding {
  outcome: Exclude<Outcome, 'failed'>;
  reason?: string | undefined;
  /** The parts of the state that it changes. */
  state: Partial<WatchState>;
  /** Every record, when any may have changed. */
  records?: StoredRecord[];
  changes: DetectedChange[];
  notices: Notice[];
  /** The parts to rewrite. */
  memory?: Memory | undefined;
  checkpoint?: Checkpoint['records'] | undefined;
  repaired?: Recipe | undefined;
  evidence?: Payload | undefined;
  rows?: { total: number; duplicates: number };
  retryAt?: number | undefined;
}
