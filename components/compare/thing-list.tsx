import { PackageSearch } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { EmptyState } from '@/components/ui/empty-state';
import { FilterInput } from '@/components/ui/filter-input';
import { Select } from '@/components/ui/inputs';
import { usePaged } from '@/components/ui/table';
import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import type { Thing } from '@/lib/identity/link/things';
import { refId } from '@/lib/model/link';
import { LinkAllOffer } from './link-all-offer';
import { PagedRows } from './paged-rows';
import { ThingRow } from './thing-row';
import { searchThings } from './wording';

const PAGE_SIZE = 25;
const SEARCH_FROM = 3;

const filters = {
  showAll: (): boolean => true,
  showShared: (thing: Thing): boolean => thing.length > 1,
  showSingle: (thing: Thing): boolean => thing.length === 1,
};
type Filter = keyof typeof filters;

export function ThingList({ view }: { view: GroupView }): VNode {
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<Filter>('showAll');
  const found = useMemo(() => searchThings(view.things.filter(filters[filter]), query), [view, filter, query]);
  const [shown, pager] = usePaged(found, PAGE_SIZE, filter + query);
  if (view.things.length === 0) {
    return (
      <EmptyState icon={PackageSearch} title={t('noRecordsTitle')}>
        {t('noRecordsText')}
      </EmptyState>
    );
  }
  const options = (Object.keys(filters) as Filter[]).map((value) => ({ value, label: t(value) }));
  return (
    <>
      <LinkAllOffer view={view} />
      {view.things.length > SEARCH_FROM && (
        <div class="row">
          <FilterInput class="grow" label={t('search')} value={query} onValue={setQuery} />
          <Select label={t('show')} hideLabel value={filter} options={options} onValue={setFilter} />
        </div>
      )}
      <PagedRows pager={pager}>
        {shown.map((thing) => (
          <ThingRow key={refId(thing[0])} view={view} thing={thing} />
        ))}
        {shown.length === 0 && <li class="muted">{t('nothingFound')}</li>}
      </PagedRows>
    </>
  );
}
