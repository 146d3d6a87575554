import { Columns2, Equal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Card } from '@/components/ui/card';
import { Switch } from '@/components/ui/choice';
import { EmptyState } from '@/components/ui/empty-state';
import { Select } from '@/components/ui/inputs';
import { Progress } from '@/components/ui/progress';
import { usePaged } from '@/components/ui/table';
import { formatExactMoment } from '@/components/ui/time';
import { useLoaded } from '@/components/ui/use-stored';
import { isList } from '@/lib/format/change';
import { t } from '@/lib/i18n/screens/records';
import type { Change } from '@/lib/model/change';
import { recordsAt } from '@/lib/store/history';
import type { WatchWithState } from '@/lib/store/watches';
import { isDifferent, pairRecords } from './compare-moments';
import { SideBySide } from './side-by-side';
import { MANY_RECORDS } from './use-history';

const PAGE_SIZE = 20;
const NOW = Number.MAX_SAFE_INTEGER;

/** Records differ only across a change, so these are all the moments that there are to compare. Newest first. */
function momentsOf(changes: Change[]): { value: number; label: string }[] {
  const times = [...new Set(changes.map(({ detectedAt }) => detectedAt))].map(Date.parse);
  return [
    { value: NOW, label: t('now') },
    ...times.map((value) => ({ value, label: formatExactMoment(value) })).reverse(),
    { value: (times[0] ?? 0) - 1, label: t('start') },
  ];
}

export function MomentsTab({ entry, changes }: { entry: WatchWithState; changes: Change[] }): VNode {
  return (
    <Card flush>
      {changes.length > 0 ? (
        <Comparison entry={entry} changes={changes} />
      ) : (
        <EmptyState icon={Columns2} title={t('noMomentsTitle')}>
          {t('noMomentsText')}
        </EmptyState>
      )}
    </Card>
  );
}

function Comparison({ entry: { watch, state }, changes }: { entry: WatchWithState; changes: Change[] }): VNode {
  const moments = useMemo(() => momentsOf(changes), [changes]);
  const [left, setLeft] = useState(moments.at(-1)?.value ?? 0);
  const [right, setRight] = useState(NOW);
  const [showsAll, setShowsAll] = useState(!isList(watch));
  const { data: compared } = useLoaded(async () => {
    const [before, after] = await Promise.all([recordsAt(watch.id, left), recordsAt(watch.id, right)]);
    return { left, right, pairs: pairRecords(before, after, watch.fields) };
  }, [left, right, state.recordsVersion]);
  const pairs = compared?.pairs;
  const isBehind = compared?.left !== left || compared.right !== right;
  const different = useMemo(() => pairs?.filter(isDifferent) ?? [], [pairs]);
  const [shown, pager] = usePaged((showsAll && pairs) || different, PAGE_SIZE, `${left} ${right} ${showsAll}`);
  const labelOf = (time: number): string => moments.find(({ value }) => value === time)?.label ?? '';
  return (
    <>
      <div class="stack toolbar">
        <div class="columns">
          <Select label={t('from')} value={left} options={moments} onValue={setLeft} />
          <Select label={t('to')} value={right} options={moments} onValue={setRight} />
        </div>
        {isBehind && state.recordCount > MANY_RECORDS && <Progress label={t('comparing')} />}
        {isList(watch) && (
          <div class="row">
            <p class="grow muted" role="status">
              {pairs && t('differ', { count: different.length, total: pairs.length })}
            </p>
            <Switch label={t('showUnchanged')} checked={showsAll} onValue={setShowsAll} />
          </div>
        )}
      </div>
      {compared && shown.length > 0 && (
        <SideBySide watch={watch} pairs={shown} titles={[labelOf(compared.left), labelOf(compared.right)]} />
      )}
      {pairs && shown.length === 0 && <EmptyState icon={Equal} title={t('same')} />}
      {pager}
    </>
  );
}
