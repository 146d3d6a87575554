import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ActionBar } from '@/components/ui/action-bar';
import { Button } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { formatMoment } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useAction } from '@/components/ui/use-action';
import { restoreBackup } from '@/lib/client/backup';
import { importDraft } from '@/lib/client/watch-file';
import { t } from '@/lib/i18n/screens/transfer';
import { requestSites } from '@/lib/platform/permissions';
import { addressesOf } from '@/lib/transfer/address';
import { defaultChoices, standingsOf, withOptions, withoutWatches } from '@/lib/transfer/choices';
import { destinationsOf } from '@/lib/transfer/destinations';
import { mergeDraft } from '@/lib/transfer/merge';
import type { ChosenFile } from './import-card';
import { ImportOptions } from './import-options';
import type { Imported } from './import-outcome';
import { Destinations, Sites } from './import-reach';
import { ImportWatches } from './import-watches';
import { Remarks } from './remarks';

export function ImportPreview({ file, onLeave }: { file: ChosenFile; onLeave: (outcome?: Imported) => void }): VNode {
  const { profile, backup } = file;
  const standings = useMemo(() => standingsOf(file.draft, profile.watches), [file]);
  const [choices, setChoices] = useState(() => defaultChoices(file, standings, profile));
  const offered = withOptions(file, choices);
  const chosen = withoutWatches(offered, choices.leftOut);
  const merged = mergeDraft(chosen, profile);
  const destinations = destinationsOf(merged, profile);
  const pages = chosen.watches.flatMap(({ watch }) => addressesOf(watch));
  const count = chosen.watches.length;
  const isEmpty = count + merged.channels.length + Object.keys(chosen.settings).length === 0;

  const confirming = useAction(async () => {
    const urls = [...pages, ...destinations.flatMap(({ channel }) => channel.url ?? [])];
    // The import does not wait for the answer: a site that is refused now can be allowed later.
    if (urls.length > 0) requestSites(urls).catch(() => undefined);
    const { added } = await (backup ? restoreBackup(backup, chosen) : importDraft(chosen));
    onLeave({ count: added.length, isRestore: backup !== undefined, urls, channels: merged.channels });
  }, toastError);

  const changes = backup?.bundles.reduce((sum, { log }) => sum + log.flatMap((entry) => entry.changes).length, 0) ?? 0;
  const facts = backup ? [t('backupFacts', { time: formatMoment(backup.madeAt), count: changes })] : [];
  return (
    <div class="stack-loose">
      <PageHeader
        title={t(backup ? 'restoreTitle' : 'previewTitle')}
        description={[file.name, t(file.format), ...facts].join(' · ')}
      />
      <div class="transfer-pair">
        <Sites urls={pages} />
        <Destinations destinations={destinations} />
      </div>
      <ImportOptions file={file} choices={choices} onChange={(changed) => setChoices({ ...choices, ...changed })} />
      <Remarks title={t('skipped', { count: offered.skipped.length })} remarks={offered.skipped} />
      {offered.watches.length > 0 && (
        <ImportWatches
          entries={mergeDraft(offered, profile).watches}
          standings={standings}
          isRestore={backup !== undefined}
          leftOut={choices.leftOut}
          onLeftOut={(leftOut) => setChoices({ ...choices, leftOut })}
        />
      )}
      <Remarks title={t('notes')} remarks={offered.notes} />
      <ActionBar status={confirming.busy ? t('storing') : t('chosen', { count, total: offered.watches.length })}>
        <Button disabled={confirming.busy} onClick={() => onLeave()}>
          {t('cancel')}
        </Button>
        <Button variant="primary" disabled={isEmpty} busy={confirming.busy} onClick={() => confirming.run()}>
          {count === 0 ? t(backup ? 'restore' : 'apply') : t(backup ? 'restoreCount' : 'importCount', { count })}
        </Button>
      </ActionBar>
    </div>
  );
}
