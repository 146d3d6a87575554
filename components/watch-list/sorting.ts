import { needsAttention } from '@/components/status/condition';
import { siteOf } from '@/lib/format/site';
import type { WatchWithState } from '@/lib/store/watches';

const latestNews = ({ watch, state }: WatchWithState): number => state.lastChangeAt ?? watch.createdAt;

/** What each order sorts by. Numbers go from high to low, text from A to Z. */
const ranks = {
  attention: (entry) => latestNews(entry) * (needsAttention(entry) ? 2 : 1),
  changed: ({ state }) => state.lastChangeAt ?? 0,
  checked: ({ state }) => state.lastRun?.at ?? 0,
  added: ({ watch }) => watch.createdAt,
  name: ({ watch }) => watch.name,
  site: ({ watch }) => siteOf(watch.url),
} satisfies Record<string, (entry: WatchWithState) => number | string>;

export type Order = keyof typeof ranks;
export const orders = Object.keys(ranks) as Order[];

export function sortWatches(entries: WatchWithState[], order: Order): WatchWithState[] {
  const isText = order === 'name' || order === 'site';
  const compareText = isText ? new Intl.Collator(undefined, { numeric: true }).compare : undefined;
  return entries
    .map((entry) => ({ entry, rank: ranks[order](entry) }))
    .sort((a, b) => compareText?.(String(a.rank), String(b.rank)) ?? Number(b.rank) - Number(a.rank))
    .map(({ entry }) => entry);
}
