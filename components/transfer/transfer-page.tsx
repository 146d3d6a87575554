import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PageHeader } from '@/components/ui/page-header';
import { t } from '@/lib/i18n/screens/transfer';
import { BackupSchedule } from './backup-schedule';
import { ExportCard } from './export-card';
import { type ChosenFile, ImportCard } from './import-card';
import { type Imported, ImportOutcome } from './import-outcome';
import { ImportPreview } from './import-preview';
import './transfer.css';

export function TransferPage(): VNode {
  const [file, setFile] = useState<ChosenFile>();
  const [imported, setImported] = useState<Imported>();
  const leavePreview = (outcome?: Imported): void => {
    setImported(outcome);
    setFile(undefined);
    scrollTo(0, 0);
  };

  if (file) return <ImportPreview file={file} onLeave={leavePreview} />;
  return (
    <div class="stack-loose">
      <PageHeader title={t('title')} description={t('description')} />
      {imported && <ImportOutcome {...imported} />}
      <ImportCard onRead={setFile} />
      <ExportCard />
      <BackupSchedule />
    </div>
  );
}
