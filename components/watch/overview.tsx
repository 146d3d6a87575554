import { Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { isList } from '@/lib/format/change';
import { t } from '@/lib/i18n/screens/watch';
import type { WatchWithState } from '@/lib/store/watches';
import { Activity } from './activity';
import { CurrentValues } from './current-values';
import { FieldCharts } from './field-charts';
import { RecordsCard } from './records-card';
import type { History } from './use-history';

const CHARTED_RECORDS = 5;

export function Overview({ entry, history }: { entry: WatchWithState; history: History }): VNode {
  const { watch, state } = entry;
  const { records, changes } = history;
  const [only] = records;
  const charted = useMemo(() => {
    const latest = new Set(changes.flatMap(({ type, recordKey }) => (type === 'updated' ? recordKey : [])).reverse());
    const keys = new Set([...latest].slice(0, CHARTED_RECORDS));
    return isList(watch) ? records.filter(({ key }) => keys.has(key)) : records;
  }, [records, changes]);

  if (!state.observation) {
    return (
      <Card>
        <EmptyState icon={Hourglass} title={t('unreadTitle')}>
          {t('unreadText')}
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      {isList(watch) ? (
        <RecordsCard entry={entry} history={history} />
      ) : (
        <CurrentValues watch={watch} record={only} changes={changes} />
      )}
      {changes.length > 0 && <FieldCharts entry={entry} records={charted} changes={changes} inCards />}
      <Activity watch={watch} history={history} brief />
    </>
  );
}
