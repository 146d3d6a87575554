import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ActionButton } from '@/components/ui/action-button';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Table, usePaged } from '@/components/ui/table';
import { useLoaded } from '@/components/ui/use-stored';
import { fieldLabel, keyLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/records';
import type { QuarantinedRow, StoredRecord } from '@/lib/model/record';
import { memoryPart } from '@/lib/store/shown-records';
import type { WatchWithState } from '@/lib/store/watches';
import { betterKey, rowsOnPage } from './better-key';
import { KeyDialog, setKey } from './key-dialog';
import { ValueView } from './value-view';

const PAGE_SIZE = 25;

interface QuarantineTabProps {
  entry: WatchWithState;
  records: StoredRecord[];
}

export function QuarantineTab({ entry, records }: QuarantineTabProps): VNode {
  const { watch, state } = entry;
  const { data: rows = [] } = useLoaded(() => memoryPart(watch.id, 'quarantine'), [state.observation?.at]);
  const [shown, pager] = usePaged(rows, PAGE_SIZE);
  return (
    <>
      {rows.some(({ cause }) => cause === 'duplicate-key' || cause === 'no-key') && (
        <KeyOffer entry={entry} records={records} quarantine={rows} />
      )}
      <Card flush title={t('quarantineTitle')} description={t('quarantineText')}>
        <Table label={t('quarantineTitle')}>
          <thead>
            <tr>
              <th>{t('reason')}</th>
              {watch.fields.map(({ name }) => (
                <th key={name}>{fieldLabel(name)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ raw, reason }, index) => (
              <tr key={index}>
                <td class="prose-cell muted">{reason}</td>
                {watch.fields.map(({ name }) => (
                  <td key={name}>
                    <div class="cell-value">
                      <ValueView reading={{ value: raw[name] ?? null }} type="text" />
                    </div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
        {pager}
      </Card>
    </>
  );
}

function KeyOffer({ entry, records, quarantine }: QuarantineTabProps & { quarantine: QuarantinedRow[] }): VNode {
  const { watch, state } = entry;
  const [isChoosing, setChoosing] = useState(false);
  const key = watch.key ?? state.inferredKey ?? [];
  const rows = useMemo(() => rowsOnPage(records, quarantine), [records, quarantine]);
  const better = useMemo(() => betterKey(key, watch.fields, rows), [rows]);
  const actions = (
    <>
      {better && (
        <ActionButton small variant="primary" action={() => setKey(watch.id, better)}>
          {t('useFields', { key: keyLabel(better) })}
        </ActionButton>
      )}
      <Button small onClick={() => setChoosing(true)}>
        {t('chooseFields')}
      </Button>
    </>
  );
  return (
    <>
      <Banner title={t('weakKey', { key: keyLabel(key) })} actions={actions}>
        {better ? t('betterKey', { key: keyLabel(better) }) : t('noBetterKey')}
      </Banner>
      {isChoosing && <KeyDialog watch={watch} initial={better ?? key} rows={rows} onClose={() => setChoosing(false)} />}
    </>
  );
}
