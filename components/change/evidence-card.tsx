import { Download, Pin, PinOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { FieldLine } from '@/components/diff/change-body';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { formatBytes } from '@/components/ui/quantities';
import { formatMoment } from '@/components/ui/time';
import { useStored } from '@/components/ui/use-stored';
import { setPinned } from '@/lib/client/history';
import { t } from '@/lib/i18n/screens/change';
import type { Change } from '@/lib/model/change';
import type { Evidence } from '@/lib/model/evidence';
import { evidenceAround } from '@/lib/store/evidence';
import { readSettings } from '@/lib/store/settings';

/** A saved page is described and can be downloaded, but is never shown: it could run script or call home. */
export function EvidenceCard({ change }: { change: Change }): VNode | null {
  const at = Date.parse(change.detectedAt);
  const { data } = useStored(() => Promise.all([evidenceAround(change.watchId, at), readSettings()]), [change.id]);
  if (!data) return null;
  const [{ before, after }, { evidenceDays }] = data;
  const pinned = after?.pinned ?? false;
  const download = async (): Promise<void> => (await import('@/lib/client/exports')).downloadEvidence(change.id);
  const actions = (
    <>
      {after && (
        <ActionButton small icon={pinned ? PinOff : Pin} action={() => setPinned(change.watchId, at, !pinned)}>
          {t(pinned ? 'unpin' : 'pin')}
        </ActionButton>
      )}
      <ActionButton small icon={Download} action={download}>
        {t('download')}
      </ActionButton>
    </>
  );
  const keeping = pinned ? t('pinned') : t('keptFor', { count: evidenceDays });
  return (
    <Card title={t('evidence')} description={after ? keeping : t('noEvidence')} actions={actions}>
      {(before || after) && (
        <dl class="field-lines aligned saved-pages">
          {before && <SavedPage label={t('from')} evidence={before} />}
          {after && <SavedPage label={t('to')} evidence={after} />}
        </dl>
      )}
    </Card>
  );
}

function SavedPage({ label, evidence: { at, gzip, sha256 } }: { label: string; evidence: Evidence }): VNode {
  return (
    <FieldLine label={label}>
      <p>{t('savedPage', { when: formatMoment(at), size: formatBytes(gzip.size) })}</p>
      <code class="muted">{t('hash', { sha256 })}</code>
    </FieldLine>
  );
}
