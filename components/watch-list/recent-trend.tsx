import type { VNode } from 'preact';
import { trendOf } from '@/components/diff/movement';
import { Sparkline } from '@/components/diff/sparkline';
import { TREND_STEPS, whenIdle } from '@/components/timeline/use-trends';
import { useLoaded } from '@/components/ui/use-stored';
import { isList } from '@/lib/format/change';
import { isNumeric } from '@/lib/model/record';
import { changesLeadingTo } from '@/lib/store/feed';
import type { WatchWithState } from '@/lib/store/watches';

const LATEST = Number.MAX_SAFE_INTEGER;

/** The recent values of a watch's main number, when it has one. */
export function RecentTrend({ entry: { watch, state } }: { entry: WatchWithState }): VNode | null {
  const field = watch.fields.find(({ tracked, type }) => tracked && isNumeric(type));
  const { data: trend = [] } = useLoaded(async () => {
    if (!field || isList(watch) || !state.lastChangeAt) return undefined;
    await whenIdle();
    return trendOf(await changesLeadingTo(watch.id, LATEST, LATEST, TREND_STEPS), field.name);
  }, [state.lastChangeAt]);
  return trend.length > 1 ? <Sparkline values={trend} /> : null;
}
