import { ExternalLink } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { NotFound } from '@/components/dashboard/not-found';
import { KindPills } from '@/components/timeline/change-item';
import { LinkButton } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { formatMoment } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useLoaded, useStored } from '@/components/ui/use-stored';
import { FieldCharts } from '@/components/watch/field-charts';
import { setRead } from '@/lib/client/history';
import { recordLabel, recordLink } from '@/lib/format/change';
import { shorten } from '@/lib/format/text';
import { t } from '@/lib/i18n/screens/change';
import { type Change, entrySeqOf } from '@/lib/model/change';
import { dashboardUrl } from '@/lib/platform/pages';
import { changesById, changesOf } from '@/lib/store/log';
import { recordsOf } from '@/lib/store/records';
import { readWatch, type WatchWithState } from '@/lib/store/watches';
import './change.css';
import { EvidenceCard } from './evidence-card';
import { ShowOnPage } from './show-on-page';
import { WhatChanged } from './what-changed';
import { WhyCard } from './why-card';

interface Opened {
  change: Change;
  entry: WatchWithState;
}

async function readChange(id: string): Promise<Opened | null> {
  const [change] = Number.isNaN(entrySeqOf(id)) ? [] : await changesById([id]);
  const entry = change && (await readWatch(change.watchId));
  return change && entry ? { change, entry } : null;
}

export function ChangePage({ changeId }: { changeId: string }): VNode | null {
  const { data } = useStored(() => readChange(changeId), [changeId]);
  if (data === undefined) return null;
  return data ? <ChangeView {...data} /> : <NotFound what="change" />;
}

function ChangeView({ change, entry }: Opened): VNode {
  const { watch, state } = entry;
  useEffect(() => {
    if (change.unread) setRead([change.id]).catch(toastError);
  }, [change.id]);
  const { data: [records, changes] = [] } = useLoaded(
    () => Promise.all([recordsOf(watch.id), changesOf(watch.id)]),
    [state.recordsVersion],
  );
  const link = recordLink(watch, change.values);
  const description = (
    <div class="row">
      <KindPills change={change} />
      {t(`found-${change.type}`, { when: formatMoment(Date.parse(change.detectedAt)) })}
    </div>
  );
  const actions = (
    <>
      {link && (
        <LinkButton external icon={ExternalLink} href={link}>
          {t('openLink')}
        </LinkButton>
      )}
      <ShowOnPage watch={watch} change={change} />
    </>
  );
  return (
    <>
      <PageHeader
        title={shorten(recordLabel(watch, change.values), 120)}
        back={{ href: dashboardUrl('watch', watch.id), label: watch.name }}
        description={description}
        actions={actions}
      />
      <div class="stack">
        <WhatChanged watch={watch} change={change} />
        <WhyCard entry={entry} change={change} />
        {records && changes && (
          <FieldCharts
            inCards
            entry={entry}
            records={records.filter(({ key }) => key === change.recordKey)}
            changes={changes}
          />
        )}
        <EvidenceCard change={change} />
      </div>
    </>
  );
}
