import { useLoaded } from '@/components/ui/use-stored';
import type { Change } from '@/lib/model/change';
import type { StoredRecord } from '@/lib/model/record';
import type { Run } from '@/lib/model/run';
import { runsOf } from '@/lib/store/history';
import { changesOf } from '@/lib/store/log';
import { recordsInPageOrder } from '@/lib/store/shown-records';
import type { WatchWithState } from '@/lib/store/watches';

/** Reading more than this takes long enough to need a progress bar. */
export const MANY_RECORDS = 3000;

export interface History {
  records: StoredRecord[];
  /** Oldest first. */
  changes: Change[];
  /** Newest first. */
  runs: Run[];
}

/** Each part can be large, so it is read again only when the watch's state says that it changed. */
export function useHistory({ watch: { id }, state }: WatchWithState, unread: number): History | undefined {
  const records = useLoaded(() => recordsInPageOrder(id), [id, state.recordsVersion]);
  const changes = useLoaded(() => changesOf(id), [id, state.lastChangeAt, state.counters.changed, unread]);
  const runs = useLoaded(() => runsOf(id), [id, state.lastRun?.at]);
  const error = records.error ?? changes.error ?? runs.error;
  if (error) throw new Error(error);
  return records.data && changes.data && runs.data && { records: records.data, changes: changes.data, runs: runs.data };
}
