import { RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { checkActive } from '@/components/status/checking';
import { needsAttention } from '@/components/status/condition';
import { ShowMore } from '@/components/timeline/show-more';
import { ActionButton } from '@/components/ui/action-button';
import { useStored } from '@/components/ui/use-stored';
import { sortWatches } from '@/components/watch-list/sorting';
import { t } from '@/lib/i18n/screens/popup';
import { readWatches } from '@/lib/store/watches';
import type { Glance } from './glance';
import { WatchGroup } from './watch-group';

const STEP = 20;

export function WatchesPanel({ glance: { onPage, unreadByWatch } }: { glance: Glance }): VNode {
  const [limit, setLimit] = useState(STEP);
  const { data: all = [] } = useStored(readWatches, []);
  const here = new Set(onPage.map(({ watch }) => watch.id));
  const others = sortWatches(
    all.filter(({ watch }) => !here.has(watch.id)),
    'attention',
  );
  const shown = others.slice(0, limit);
  const troubled = shown.filter(needsAttention);
  const restTitle = t(here.size + troubled.length > 0 ? 'otherWatches' : 'allWatches');
  return (
    <div>
      <WatchGroup title={t('onPage')} entries={onPage} unread={unreadByWatch} />
      <WatchGroup title={t('attention')} entries={troubled} unread={unreadByWatch} />
      <WatchGroup title={restTitle} entries={shown.slice(troubled.length)} unread={unreadByWatch} />
      {others.length > limit && <ShowMore onClick={() => setLimit(limit + STEP)} />}
    </div>
  );
}

export function CheckAllButton(): VNode {
  return (
    <ActionButton variant="quiet" small icon={RefreshCw} action={async () => checkActive(await readWatches())}>
      {t('checkAll')}
    </ActionButton>
  );
}
