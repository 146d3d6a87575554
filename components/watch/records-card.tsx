import { Rows3 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Select } from '@/components/ui/inputs';
import { SearchBox } from '@/components/ui/search-box';
import { usePaged } from '@/components/ui/table';
import { useStored } from '@/components/ui/use-stored';
import { t } from '@/lib/i18n/screens/records';
import type { Mark, StoredRecord } from '@/lib/model/record';
import { hasAll, termsOf } from '@/lib/search/terms';
import { marksOf } from '@/lib/store/marks';
import type { WatchWithState } from '@/lib/store/watches';
import { ExportButtons } from './export-buttons';
import { RecordDialog } from './record-dialog';
import { recordText, type Sorting, sortRecords } from './record-order';
import { RecordsTable } from './records-table';
import type { History } from './use-history';

const PAGE_SIZE = 25;

type View = 'current' | Mark;

export function RecordsCard({ entry, history }: { entry: WatchWithState; history: History }): VNode | null {
  const { watch } = entry;
  const { records, changes } = history;
  const { data: marks } = useStored(() => marksOf(watch.id), [watch.id]);
  const [query, setQuery] = useState('');
  const [view, setView] = useState<View>('current');
  const [sorting, setSorting] = useState<Sorting>();
  const [opened, open] = useState<StoredRecord>();

  const sorted = useMemo(() => (sorting ? sortRecords(records, sorting) : records), [records, sorting]);
  const byView = useMemo(() => {
    const {
      starred = [],
      dismissed = [],
      plain = [],
    } = Object.groupBy(sorted, ({ key }) => marks?.get(key) ?? 'plain');
    return {
      current: sorting ? sorted.filter(({ key }) => marks?.get(key) !== 'dismissed') : [...starred, ...plain],
      starred,
      dismissed,
    };
  }, [sorted, marks]);
  const matching = useMemo(() => {
    const terms = termsOf(query);
    return terms.length > 0 ? byView[view].filter((record) => hasAll(recordText(record), terms)) : byView[view];
  }, [byView, view, query]);
  const [shown, pager] = usePaged(matching, PAGE_SIZE, JSON.stringify([query, view, sorting]));

  if (!marks) return null;
  const views = (Object.keys(byView) as View[]).map((value) => ({
    value,
    label: t(`view-${value}`, { count: byView[value].length }),
  }));
  return (
    <Card flush>
      <div class="row toolbar">
        <SearchBox label={t('search')} value={query} onValue={setQuery} />
        <Select hideLabel label={t('show')} value={view} options={views} onValue={setView} />
        <ExportButtons what="records" watchId={watch.id} />
      </div>
      {shown.length > 0 ? (
        <RecordsTable watch={watch} records={shown} marks={marks} sorting={sorting} onSort={setSorting} onOpen={open} />
      ) : (
        <EmptyState icon={Rows3} title={t(records.length > 0 ? 'noMatch' : 'emptyList')} />
      )}
      {pager}
      {opened && <RecordDialog entry={entry} record={opened} changes={changes} onClose={() => open(undefined)} />}
    </Card>
  );
}
