import type { DetectedChange } from '@/lib/model/change';
import type { Checkpoint } from '@/lib/model/evidence';

type Records = Checkpoint['records'];

/** The records as they were before `changes`, which are given oldest first. */
export function rewind(records: Records, changes: DetectedChange[]): Records {
  const byKey = new Map(records.map(({ key, values }) => [key, values]));
  for (const { type, recordKey, values, diff } of changes.toReversed()) {
    const before = Object.fromEntries(Object.entries(diff).map(([name, { from }]) => [name, from]));
    if (type === 'created') byKey.delete(recordKey);
    else byKey.set(recordKey, { ...values, ...before });
  }
  return [...byKey].map(([key, values]) => ({ key, values }));
}
