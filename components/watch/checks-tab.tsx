import type { VNode } from 'preact';
import { NoticePill } from '@/components/timeline/notice-item';
import { Card } from '@/components/ui/card';
import { Pill, type Tone } from '@/components/ui/pill';
import { formatBytes, formatPercent } from '@/components/ui/quantities';
import { type Stat, Stats } from '@/components/ui/stats';
import { Table, usePaged } from '@/components/ui/table';
import { formatMoment } from '@/components/ui/time';
import { t } from '@/lib/i18n/screens/checks';
import type { Outcome, Run } from '@/lib/model/run';
import type { Counters } from '@/lib/model/state';
import { explainPlan } from '@/lib/plan/plan';
import type { WatchWithState } from '@/lib/store/watches';

const PAGE_SIZE = 25;

const tones: Record<Outcome, Tone> = {
  baseline: 'info',
  changed: 'good',
  unchanged: 'neutral',
  held: 'warn',
  failed: 'bad',
};

export function ChecksTab({ entry: { watch, state }, runs }: { entry: WatchWithState; runs: Run[] }): VNode {
  const { plan, reason } = explainPlan(watch, state, Date.now());
  const downgrade = runs.flatMap(({ notices }) => notices).find(({ kind }) => kind === 'downgraded');
  return (
    <>
      <Card title={t('nextPlan', { plan: t(`plan-${plan}`).toLowerCase() })} description={reason}>
        {downgrade && <NoticeLine notice={downgrade} />}
        <Stats stats={statsOf(state.counters)} />
      </Card>
      {runs.length > 0 && <RunLog runs={runs} />}
    </>
  );
}

function statsOf(counters: Counters): Stat[] {
  const { checks, changed, rows, duplicates, skipped, notModified, bytesFetched, bytesSaved } = counters;
  const rate = (part: number, whole: number): string => (whole > 0 ? formatPercent(part / whole) : '–');
  return [
    { label: t('changeRate'), value: rate(changed, checks), note: t('ofChecks', { part: changed, count: checks }) },
    { label: t('duplicateRate'), value: rate(duplicates, rows), note: t('ofRows', { part: duplicates, count: rows }) },
    {
      label: t('downloadsSaved'),
      value: (skipped + notModified).toLocaleString(),
      note: t('savedHow', { notModified, skipped }),
    },
    {
      label: t('bytesSaved'),
      value: formatBytes(bytesSaved),
      note: t('downloaded', { size: formatBytes(bytesFetched) }),
    },
  ];
}

function NoticeLine({ notice }: { notice: Run['notices'][number] }): VNode {
  return (
    <p>
      <NoticePill notice={notice} /> {notice.text}
    </p>
  );
}

function RunLog({ runs }: { runs: Run[] }): VNode {
  const [shown, pager] = usePaged(runs, PAGE_SIZE);
  return (
    <Card flush title={t('runLog')}>
      <Table label={t('runLog')}>
        <thead>
          <tr>
            <th class="fit">{t('when')}</th>
            <th class="fit">{t('outcome')}</th>
            <th class="fit">{t('request')}</th>
            <th>{t('details')}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((run) => (
            <tr key={run.firstAt}>
              <td class="fit">{formatMoment(run.at)}</td>
              <td class="fit">
                <Pill tone={tones[run.outcome]}>{t(`outcome-${run.outcome}`)}</Pill>
              </td>
              <td class="fit muted">{t(`plan-${run.plan}`)}</td>
              <td class="prose-cell">
                {run.changes > 0 && <p>{t('changes', { count: run.changes })}</p>}
                {run.reason && !run.notices.some(({ text }) => text.includes(run.reason ?? '')) && <p>{run.reason}</p>}
                {run.notices.map((notice) => (
                  <NoticeLine key={notice.text} notice={notice} />
                ))}
                {run.count > 1 && (
                  <p class="muted">{t('repeats', { count: run.count, since: formatMoment(run.firstAt) })}</p>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {pager}
    </Card>
  );
}
