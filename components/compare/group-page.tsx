import { GitCompareArrows, Pencil, RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ActionButton } from '@/components/ui/action-button';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page-header';
import { Pill } from '@/components/ui/pill';
import { Progress } from '@/components/ui/progress';
import { Tabs } from '@/components/ui/tabs';
import { useStored } from '@/components/ui/use-stored';
import { checkWatches } from '@/lib/client/checks';
import { type GroupView, viewReader } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import { DecisionList } from './decision-list';
import { GroupDialog } from './group-dialog';
import { ReviewQueue } from './review-queue';
import { RuleList } from './rule-list';
import { ThingList } from './thing-list';
import { watchName } from './wording';

const panels = { things: ThingList, review: ReviewQueue, rules: RuleList, decisions: DecisionList };
type Panel = keyof typeof panels;

function summaryOf({ watches, things }: GroupView): string {
  return [
    t('watchCount', { count: watches.size }),
    t('thingCount', { count: things.length }),
    t('sharedCount', { count: things.filter((thing) => thing.length > 1).length }),
  ].join(' · ');
}

async function checkGroup(view: GroupView): Promise<void> {
  const failed = (await checkWatches([...view.watches.keys()])).find(({ outcome }) => outcome === 'failed');
  if (failed) throw new Error(t('checkFailed', { watch: watchName(view, failed), reason: failed.reason ?? '' }));
}

function Sections({ view }: { view: GroupView }): VNode {
  const [panel, setPanel] = useState<Panel>('things');
  const badges: Partial<Record<Panel, VNode | false>> = {
    review: view.suggestions.length > 0 && <Pill tone="warn">{view.suggestions.length.toLocaleString()}</Pill>,
    rules: view.rules.length > 0 && <Pill>{view.rules.length}</Pill>,
  };
  const tabs = (Object.keys(panels) as Panel[]).map((id) => ({ id, label: t(id), badge: badges[id] }));
  const Shown = panels[panel];
  return (
    <div class="stack">
      <Tabs label={t('sections')} tabs={tabs} selected={panel} onSelect={setPanel}>
        <Shown view={view} />
      </Tabs>
    </div>
  );
}

export function GroupPage({ name }: { name: string }): VNode {
  const { data, error } = useStored(
    useMemo(() => viewReader(name), [name]),
    [name],
  );
  const [isEditing, setEditing] = useState(false);
  const view = data?.watches.size ? data : undefined;
  const actions = view && (
    <>
      <Button icon={Pencil} onClick={() => setEditing(true)}>
        {t('editGroup')}
      </Button>
      <ActionButton icon={RefreshCw} action={() => checkGroup(view)}>
        {t('checkAll')}
      </ActionButton>
    </>
  );
  return (
    <div class="stack-loose">
      <PageHeader
        title={name}
        back={{ href: '#/compare', label: t('allGroups') }}
        description={view && <span role="status">{view.isMatching ? t('matching') : summaryOf(view)}</span>}
        actions={actions}
      />
      {error && (
        <Banner tone="bad" title={t('unreadable')}>
          {error}
        </Banner>
      )}
      {!data && !error && <Progress label={t('loading')} />}
      {data && !view && (
        <EmptyState icon={GitCompareArrows} title={t('missingTitle')}>
          {t('missingText')}
        </EmptyState>
      )}
      {view?.watches.size === 1 && <Banner title={t('aloneTitle')}>{t('aloneText')}</Banner>}
      {view && <Sections view={view} />}
      {isEditing && data && <GroupDialog view={data} onClose={() => setEditing(false)} />}
    </div>
  );
}
