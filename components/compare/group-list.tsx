import { GitCompareArrows, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Banner } from '@/components/ui/banner';
import { Button, LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page-header';
import { Pill } from '@/components/ui/pill';
import { useStored } from '@/components/ui/use-stored';
import { t } from '@/lib/i18n/screens/compare';
import type { Watch } from '@/lib/model/watch';
import { storedLinks } from '@/lib/store/groups/read';
import { readWatches } from '@/lib/store/watches';
import { GroupDialog } from './group-dialog';
import { groupHref } from './wording';

interface Summary {
  name: string;
  watches: Watch[];
  linked: number;
  suggested: number;
}

const NAMES_SHOWN = 4;

async function readSummaries(): Promise<{ watchCount: number; groups: Summary[] }> {
  const watches = (await readWatches()).map(({ watch }) => watch);
  const names = [...new Set(watches.flatMap(({ group }) => group ?? []))].sort((a, b) => a.localeCompare(b));
  const groups = names.map(async (name) => {
    const links = await storedLinks(name);
    const suggested = links.filter(({ state }) => state === 'suggested').length;
    return {
      name,
      watches: watches.filter(({ group }) => group === name),
      linked: links.length - suggested,
      suggested,
    };
  });
  return { watchCount: watches.length, groups: await Promise.all(groups) };
}

function GroupCard({ name, watches, linked, suggested }: Summary): VNode {
  const names = watches.slice(0, NAMES_SHOWN).map((watch) => watch.name);
  if (watches.length > NAMES_SHOWN) names.push(t('andMore', { count: watches.length - NAMES_SHOWN }));
  return (
    <a class="card stack-tight group-card" href={groupHref(name)}>
      <h2>{name}</h2>
      <p class="muted small grow">{names.join(' · ')}</p>
      <div class="row">
        <Pill>{t('watchCount', { count: watches.length })}</Pill>
        <Pill tone={linked ? 'accent' : 'neutral'}>{t('linkCount', { count: linked })}</Pill>
        {suggested > 0 && <Pill tone="warn">{t('toReview', { count: suggested })}</Pill>}
      </div>
    </a>
  );
}

export function GroupList(): VNode {
  const { data, error } = useStored(readSummaries, []);
  const [isCreating, setCreating] = useState(false);
  const canCreate = (data?.watchCount ?? 0) >= 2;
  const create = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      {t('newGroup')}
    </Button>
  );
  return (
    <div class="stack-loose">
      <PageHeader title={t('title')} description={t('intro')} actions={data?.groups.length ? create : undefined} />
      {error && <Banner tone="bad">{error}</Banner>}
      {data?.groups.length === 0 && (
        <div class="card">
          <EmptyState
            icon={GitCompareArrows}
            title={t('emptyTitle')}
            actions={canCreate ? create : <LinkButton href="#/">{t('goToWatches')}</LinkButton>}
          >
            {t('emptyText')} {!canCreate && t('emptyNeedsWatches')}
          </EmptyState>
        </div>
      )}
      <div class="group-cards">
        {data?.groups.map((group) => (
          <GroupCard key={group.name} {...group} />
        ))}
      </div>
      {isCreating && <GroupDialog onClose={() => setCreating(false)} />}
    </div>
  );
}
