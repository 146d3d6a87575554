import { SearchX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { sharedState } from '@/components/ui/shared-state';
import { usePaged } from '@/components/ui/table';
import { toggled } from '@/components/ui/toggled';
import { t } from '@/lib/i18n/screens/watch-list';
import { SECOND } from '@/lib/model/time';
import { hasAll, termsOf } from '@/lib/search/terms';
import { watchTexts } from '@/lib/search/text';
import type { WatchWithState } from '@/lib/store/watches';
import { BulkBar } from './bulk-bar';
import { ChangeMatches } from './change-matches';
import { type Filter, Filters, isInView, noFilter } from './filters';
import { sortWatches } from './sorting';
import { prepareSearch } from './use-change-search';
import { WatchTable } from './watch-table';

const PAGE_SIZE = 30;
/** Leaves room for the matching changes below. */
const PAGE_SIZE_IN_SEARCH = 8;

/** Kept while the user opens a watch and comes back. */
const chosenFilter = sharedState(noFilter);
const refine = (changed: Partial<Filter>): void => chosenFilter.set({ ...chosenFilter.get(), ...changed });

interface WatchBrowserProps {
  entries: WatchWithState[];
  unread: Map<string, number>;
}

export function WatchBrowser({ entries, unread }: WatchBrowserProps): VNode {
  const filter = chosenFilter.use();
  const terms = termsOf(filter.query);
  const isSearch = terms.length > 0;
  const sorted = useMemo(() => sortWatches(entries, filter.order), [entries, filter.order]);
  const texts = useMemo(() => watchTexts(isSearch ? entries : []), [entries, isSearch]);
  const tags = useMemo(() => [...new Set(entries.flatMap(({ watch }) => watch.tags))].sort(), [entries]);
  const matching = sorted.filter(
    (entry) => isInView(entry, filter, unread) && hasAll(texts.get(entry.watch.id) ?? '', terms),
  );
  const [shown, pager] = usePaged(matching, isSearch ? PAGE_SIZE_IN_SEARCH : PAGE_SIZE, JSON.stringify(filter));

  useEffect(() => {
    const timer = setTimeout(prepareSearch, SECOND);
    return () => clearTimeout(timer);
  }, []);

  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  // A watch that the filter hides is never acted on.
  const selected = matching.map(({ watch }) => watch).filter(({ id }) => ticked.has(id));
  const selection = {
    ticked,
    count: selected.length,
    total: matching.length,
    setAll: (on: boolean) => setTicked(new Set(on ? matching.map(({ watch }) => watch.id) : [])),
    set: (id: string, on: boolean) => setTicked(new Set(toggled(ticked, id, on))),
  };

  return (
    <div class="stack">
      <Filters filter={filter} tags={tags} onChange={refine} />
      <Card flush>
        {matching.length > 0 ? (
          <WatchTable entries={shown} unread={unread} selection={selection} onTag={(tag) => refine({ tag })} />
        ) : (
          <NoMatches isSearch={isSearch} />
        )}
        {pager}
      </Card>
      {isSearch && <ChangeMatches terms={terms} watchTexts={texts} />}
      {selected.length > 0 && <BulkBar watches={selected} tags={tags} onClear={() => selection.setAll(false)} />}
    </div>
  );
}

function NoMatches({ isSearch }: { isSearch: boolean }): VNode {
  const clear = (
    <Button small onClick={() => chosenFilter.set(noFilter)}>
      {t('showAll')}
    </Button>
  );
  if (!isSearch) return <EmptyState icon={SearchX} title={t('noMatchingWatches')} actions={clear} />;
  return (
    <div class="row toolbar">
      <p class="grow muted">{t('noMatchingWatches')}</p>
      {clear}
    </div>
  );
}
