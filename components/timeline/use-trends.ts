import { trendOf } from '@/components/diff/movement';
import { useLoaded } from '@/components/ui/use-stored';
import { type Change, entrySeqOf } from '@/lib/model/change';
import { magnitudeOf } from '@/lib/model/record';
import { changesLeadingTo } from '@/lib/store/feed';

const STEPS = 12;

/** By change id, then by field name. */
type Trends = Map<string, Record<string, number[]>>;

const numericFields = ({ diff }: Change): string[] =>
  Object.keys(diff).filter((name) => magnitudeOf(diff[name]?.to) !== undefined);

/** The values that led up to each change of a number, read once the changes themselves are on screen. */
export function useTrends(changes: Change[]): Trends | undefined {
  const numeric = changes.filter((change) => numericFields(change).length > 0);
  return useLoaded(() => readTrends(numeric), [numeric.map(({ id }) => id).join()]).data;
}

async function readTrends(changes: Change[]): Promise<Trends> {
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 200 }));
  const trends: Trends = new Map();
  for (const [watchId, shown] of Map.groupBy(changes, (change) => change.watchId)) {
    const numbers = shown.map(({ id }) => entrySeqOf(id));
    const history = await changesLeadingTo(watchId, Math.min(...numbers), Math.max(...numbers), STEPS);
    const byRecord = Map.groupBy(history, (change) => change.recordKey);
    for (const change of shown) {
      const upToIt = byRecord.get(change.recordKey)?.filter(({ id }) => entrySeqOf(id) <= entrySeqOf(change.id)) ?? [];
      const fields = numericFields(change).map((name) => [name, trendOf(upToIt, name).slice(-STEPS)]);
      trends.set(change.id, Object.fromEntries(fields));
    }
  }
  return trends;
}
