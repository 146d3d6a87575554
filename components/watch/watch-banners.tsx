import type { VNode } from 'preact';
import { conditionOf, hasProblem, uncheckedFor } from '@/components/status/condition';
import { FixButton } from '@/components/status/fix-button';
import { Banner } from '@/components/ui/banner';
import { LinkButton } from '@/components/ui/button';
import { formatDuration, useNow } from '@/components/ui/time';
import { useLoaded } from '@/components/ui/use-stored';
import { PermissionBanner } from '@/components/watch-list/permission-banner';
import { t as status } from '@/lib/i18n/screens/status';
import { t } from '@/lib/i18n/screens/watch';
import { valuesOf } from '@/lib/model/record';
import { MINUTE } from '@/lib/model/time';
import { dashboardUrl } from '@/lib/platform/pages';
import type { WatchWithState } from '@/lib/store/watches';
import type { History } from './use-history';

interface WatchBannersProps {
  entry: WatchWithState;
  history: History;
  showsQuarantine: boolean;
}

export function WatchBanners({ entry, history, showsQuarantine }: WatchBannersProps): VNode {
  const { watch, state } = entry;
  const quarantined = state.observation?.quarantined ?? 0;
  const { data: met } = useLoaded(() => alreadyMet(entry, history), [watch.revision, history.records, history.changes]);
  return (
    <>
      {state.lastRun?.cause !== 'permission' && <PermissionBanner entries={[entry]} />}
      <ProblemBanner entry={entry} />
      {quarantined > 0 && !showsQuarantine && (
        <Banner
          tone="warn"
          title={t('setAside', { count: quarantined })}
          actions={
            <LinkButton small href={dashboardUrl('watch', watch.id, 'quarantine')}>
              {t('seeWhy')}
            </LinkButton>
          }
        />
      )}
      {met && <Banner>{met}</Banner>}
    </>
  );
}

async function alreadyMet({ watch }: WatchWithState, { records, changes }: History): Promise<string | undefined> {
  if (changes.length > 0 || !watch.alerts) return undefined;
  const present = records.map(({ key, readings }) => ({ key, values: valuesOf(readings) }));
  return (await import('@/lib/alerts/rules/already-met')).alreadyMet(watch, present);
}

function ProblemBanner({ entry }: { entry: WatchWithState }): VNode | null {
  const now = useNow();
  if (!hasProblem(entry, now)) return null;
  const condition = conditionOf(entry);
  const unchecked = uncheckedFor(entry, now);
  const isLateOnly = condition === 'ok' || condition === 'new' || condition === 'paused';
  return (
    <Banner
      tone={condition === 'broken' ? 'bad' : 'warn'}
      title={t(isLateOnly ? 'problem-late' : `problem-${condition}`)}
      actions={!isLateOnly && <FixButton entry={entry} />}
    >
      {entry.state.lastRun?.reason}{' '}
      {unchecked !== undefined &&
        unchecked >= MINUTE &&
        status(isLateOnly || condition === 'offline' ? 'unchecked' : 'unreadFor', {
          duration: formatDuration(unchecked),
        })}
    </Banner>
  );
}
