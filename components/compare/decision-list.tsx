import { History, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import { EmptyState } from '@/components/ui/empty-state';
import { Pill } from '@/components/ui/pill';
import { usePaged } from '@/components/ui/table';
import { RelativeTime } from '@/components/ui/time';
import { toast } from '@/components/ui/toast';
import { forgetDecision } from '@/lib/client/groups';
import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import { PagedRows } from './paged-rows';
import { Pair } from './pair';

const PAGE_SIZE = 10;

export function DecisionList({ view }: { view: GroupView }): VNode {
  const [shown, pager] = usePaged(view.decisions, PAGE_SIZE);
  if (shown.length === 0) {
    return (
      <EmptyState icon={History} title={t('noDecisionsTitle')}>
        {t('noDecisionsText')}
      </EmptyState>
    );
  }
  return (
    <PagedRows pager={pager}>
      {shown.map(({ decision, sides }) => (
        <Pair key={decision.id} view={view} sides={sides}>
          {decision.verdict === 'confirmed' ? (
            <Pill tone="good">{t('same')}</Pill>
          ) : (
            <Pill tone="bad">{t('different')}</Pill>
          )}
          <span class="small muted grow">
            <RelativeTime at={decision.at} />
          </span>
          <ActionButton
            small
            icon={Undo2}
            action={async () => toast(t('takenBack'), { undo: await forgetDecision(view.name, decision) })}
          >
            {t('takeBack')}
          </ActionButton>
        </Pair>
      ))}
    </PagedRows>
  );
}
