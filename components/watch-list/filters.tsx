import type { VNode } from 'preact';
import { needsAttention } from '@/components/status/condition';
import { Select } from '@/components/ui/inputs';
import { SearchBox } from '@/components/ui/search-box';
import { t } from '@/lib/i18n/screens/watch-list';
import type { WatchWithState } from '@/lib/store/watches';
import { type Order, orders } from './sorting';
import { prepareSearch } from './use-change-search';

const views = {
  all: () => true,
  unread: ({ watch }, unread) => unread.has(watch.id),
  attention: needsAttention,
  active: ({ watch }) => !watch.paused,
  paused: ({ watch }) => watch.paused,
} satisfies Record<string, (entry: WatchWithState, unread: Map<string, number>) => boolean>;

type View = keyof typeof views;

export interface Filter {
  query: string;
  view: View;
  tag: string | undefined;
  order: Order;
}

export const noFilter: Filter = { query: '', view: 'all', tag: undefined, order: 'attention' };

export function isInView(entry: WatchWithState, { view, tag }: Filter, unread: Map<string, number>): boolean {
  return views[view](entry, unread) && (tag === undefined || entry.watch.tags.includes(tag));
}

interface FiltersProps {
  filter: Filter;
  tags: string[];
  onChange: (changed: Partial<Filter>) => void;
}

export function Filters({ filter, tags, onChange }: FiltersProps): VNode {
  return (
    <search class="row">
      <SearchBox
        label={t('search')}
        value={filter.query}
        onValue={(query) => onChange({ query })}
        onFocus={prepareSearch}
      />
      <Select
        hideLabel
        label={t('show')}
        value={filter.view}
        options={(Object.keys(views) as View[]).map((value) => ({ value, label: t(`view-${value}`) }))}
        onValue={(view) => onChange({ view })}
      />
      {(tags.length > 0 || filter.tag) && (
        <Select
          hideLabel
          label={t('tag')}
          value={filter.tag}
          options={[undefined, ...tags].map((value) => ({ value, label: value ?? t('anyTag') }))}
          onValue={(tag) => onChange({ tag })}
        />
      )}
      <Select
        hideLabel
        label={t('sort')}
        value={filter.order}
        options={orders.map((value) => ({ value, label: t(`order-${value}`) }))}
        onValue={(order) => onChange({ order })}
      />
    </search>
  );
}
