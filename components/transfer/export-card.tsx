import { Download } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '@/components/ui/action-button';
import { Card } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/choice';
import { Progress } from '@/components/ui/progress';
import { downloadBackup } from '@/lib/client/backup';
import { downloadChanges, downloadWatchFile } from '@/lib/client/exports';
import { t } from '@/lib/i18n/screens/transfer';

export function ExportCard(): VNode {
  const [secrets, setSecrets] = useState(false);
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const backUp = (): Promise<void> =>
    downloadBackup({ secrets, onProgress: (done, total) => setProgress({ done, total }) }).finally(() =>
      setProgress(undefined),
    );

  return (
    <Card title={t('exportTitle')}>
      <Checkbox label={t('withSecrets')} hint={t('withSecretsHint')} checked={secrets} onValue={setSecrets} />
      <Option title={t('watchFile')} hint={t('watchFileHint')}>
        <ActionButton icon={Download} action={() => downloadWatchFile({ secrets })}>
          {t('downloadWatchFile')}
        </ActionButton>
      </Option>
      <Option title={t('fullBackup')} hint={t('fullBackupHint')}>
        <ActionButton icon={Download} action={backUp}>
          {t('downloadBackup')}
        </ActionButton>
      </Option>
      {progress && <Progress label={t('backingUp')} {...progress} />}
      <Option title={t('allChanges')} hint={t('allChangesHint')}>
        {(['csv', 'json'] as const).map((format) => (
          <ActionButton key={format} icon={Download} action={() => downloadChanges(undefined, format)}>
            {t(format)}
          </ActionButton>
        ))}
      </Option>
    </Card>
  );
}

function Option({ title, hint, children }: { title: string; hint: string; children: ComponentChildren }): VNode {
  return (
    <div class="heading export-option">
      <div class="heading-text">
        <h3>{title}</h3>
        <p class="muted">{hint}</p>
      </div>
      <div class="row">{children}</div>
    </div>
  );
}
