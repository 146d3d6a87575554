import type { VNode } from 'preact';
import { changeAlert } from '@/lib/alerts/message/compose';
import { gistOf } from '@/lib/alerts/message/fit';
import { alreadyMet } from '@/lib/alerts/rules/already-met';
import { matchesRulePattern } from '@/lib/alerts/rules/patterns';
import { replayPolicy } from '@/lib/alerts/rules/replay';
import { t } from '@/lib/i18n/screens/policy';
import type { Change } from '@/lib/model/change';
import type { Value } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { changesOf } from '@/lib/store/log';
import { Banner } from '../ui/banner';
import { formatMoment } from '../ui/time';
import { useStored } from '../ui/use-stored';

const EXAMPLES = 3;

interface PolicyPreviewProps {
  watch: Watch;
  records: { key: string; values: Record<string, Value> }[];
}

function Example({ watch, changes }: { watch: Watch; changes: Change[] }): VNode {
  const at = Date.parse(changes[0]?.detectedAt ?? '');
  return (
    <li class="small truncate">
      <span class="muted">{formatMoment(at)}</span> {gistOf(changeAlert({ watch, changes }, at), 160)}
    </li>
  );
}

/** What the policy would have made of the watch's history, and whether its present values meet the rules already. */
export function PolicyPreview({ watch, records }: PolicyPreviewProps): VNode | null {
  const { data: log } = useStored(() => changesOf(watch.id), [watch.id]);
  const { data } = useStored(
    async () =>
      log && {
        alerts: await replayPolicy(watch, log, Date.now()),
        met: await alreadyMet(watch, records, matchesRulePattern),
      },
    [JSON.stringify([watch.alerts, watch.fields]), log, records],
  );
  if (!log || !data) return null;
  const { alerts, met } = data;
  return (
    <>
      {met && <Banner>{met}</Banner>}
      {log.length === 0 && <p class="small muted">{t('noHistory')}</p>}
      {log.length > 0 && (
        <div class="policy-preview stack-tight">
          <p role="status">
            <strong>{alerts.length > 0 ? t('wouldAlert', { count: alerts.length }) : t('wouldNotAlert')}</strong>{' '}
            {t('outOf', { count: log.length })}
          </p>
          {alerts.length > 0 && (
            <ul class="examples">
              {alerts
                .slice(-EXAMPLES)
                .reverse()
                .map((changes) => (
                  <Example key={changes[0]?.id} watch={watch} changes={changes} />
                ))}
            </ul>
          )}
        </div>
      )}
    </>
  );
}
