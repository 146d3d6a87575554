import { FileUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { classes } from '@/components/ui/classes';
import { TextArea } from '@/components/ui/inputs';
import { Progress } from '@/components/ui/progress';
import { useAction } from '@/components/ui/use-action';
import { t } from '@/lib/i18n/screens/transfer';
import type { Settings } from '@/lib/model/settings';
import { readDefinitions } from '@/lib/store/import';
import { readSettings } from '@/lib/store/settings';
import type { Profile } from '@/lib/transfer/merge';
import type { Import } from '@/lib/transfer/read-import';

/** A file that has been read, with the profile that it would go into. */
export interface ChosenFile extends Import {
  name: string;
  profile: Profile & { settings: Settings };
}

export function ImportCard({ onRead }: { onRead: (file: ChosenFile) => void }): VNode {
  const [pasted, setPasted] = useState('');
  const [name, setName] = useState('');
  const [isOver, setOver] = useState(false);
  const reading = useAction(async (file: File) => {
    setName(file.name);
    const { readImport } = await import('@/lib/transfer/read-import');
    const [read, definitions, settings] = await Promise.all([readImport(file), readDefinitions(), readSettings()]);
    onRead({ ...read, name: file.name, profile: { ...definitions, settings } });
  });

  function take(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    setOver(false);
    if (file) reading.run(file);
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    input.value = '';
  }

  return (
    <Card title={t('importTitle')} description={t('importDescription')}>
      <div class="transfer-pair">
        <label class={classes('drop-zone', isOver && 'over')}>
          <FileUp size={26} />
          <span>
            <strong>{t('chooseFile')}</strong> {t('dropHere')}
          </span>
          <span class="small muted">{t('formats')}</span>
          <input
            type="file"
            title=""
            onChange={(event) => take(event.currentTarget)}
            onDragEnter={() => setOver(true)}
            onDragLeave={() => setOver(false)}
          />
        </label>
        <div class="stack-tight">
          <TextArea
            label={t('paste')}
            placeholder={t('pasteExample')}
            rows={4}
            mono
            value={pasted}
            onValue={setPasted}
          />
          <div class="row">
            <span class="grow small muted">{t('pasteHint')}</span>
            <Button disabled={!pasted.trim()} onClick={() => reading.run(new File([pasted], t('pasted')))}>
              {t('preview')}
            </Button>
          </div>
        </div>
      </div>
      {reading.busy && <Progress label={t('reading')} />}
      {reading.error && (
        <Banner tone="bad" title={t('unreadable', { name })}>
          {reading.error}
        </Banner>
      )}
    </Card>
  );
}
