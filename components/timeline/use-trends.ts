import { trendOf } from '@/components/diff/movement';
import { useLoaded } from '@/components/ui/use-stored';
import { type Change, entrySeqOf } from '@/lib/model/change';
import { magnitudeOf } from '@/lib/model/record';
import { changesLeadingTo } from '@/lib/store/feed';

export const TREND_STEPS = 12;

/** A sparkline waits for what the user came to see. */
export function whenIdle(): Promise<unknown> {
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: 300 }));
}

/** By change id, then by field name. */
type Trends = Map<string, Record<string, number[]>>;

const numericFields = ({ diff }: Change): string[] =>
  Object.keys(diff).filter((name) => magnitudeOf(diff[name]?.to) !== undefined);

/** The values that led up to each change of a number, from `log` where that is at hand. */
export function useTrends(changes: Change[], log?: Change[]): Trends | undefined {
  const numeric = changes.filter((change) => numericFields(change).length > 0);
  return useLoaded(() => readTrends(numeric, log), [numeric.map(({ id }) => id).join()]).data;
}

async function readTrends(changes: Change[], log: Change[] | undefined): Promise<Trends> {
  await whenIdle();
  const trends: Trends = new Map();
  for (const [watchId, shown] of Map.groupBy(changes, (change) => change.watchId)) {
    const numbers = shown.map(({ id }) => entrySeqOf(id));
    const history = log ?? (await changesLeadingTo(watchId, Math.min(...numbers), Math.max(...numbers), TREND_STEPS));
    const byRecord = Map.groupBy(history, (change) => change.recordKey);
    for (const change of shown) {
      const upToIt = byRecord.get(change.recordKey)?.filter(({ id }) => entrySeqOf(id) <= entrySeqOf(change.id)) ?? [];
      const fields = numericFields(change).map((name) => [name, trendOf(upToIt, name).slice(-TREND_STEPS)]);
      trends.set(change.id, Object.fromEntries(fields));
    }
  }
  return trends;
}
