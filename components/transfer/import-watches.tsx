import type { VNode } from 'preact';
import { Card } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/choice';
import { Pill } from '@/components/ui/pill';
import { Table, usePaged } from '@/components/ui/table';
import { formatDuration } from '@/components/ui/time';
import { toggled } from '@/components/ui/toggled';
import { t } from '@/lib/i18n/screens/transfer';
import { SECOND } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';
import type { Standing } from '@/lib/transfer/choices';
import type { DraftWatch } from '@/lib/transfer/draft';

const PAGE_SIZE = 100;

interface ImportWatchesProps {
  entries: DraftWatch[];
  standings: Map<string, Standing>;
  isRestore: boolean;
  leftOut: ReadonlySet<string>;
  onLeftOut: (ids: ReadonlySet<string>) => void;
}

export function ImportWatches({ entries, standings, isRestore, leftOut, onLeftOut }: ImportWatchesProps): VNode {
  // Those that lose something come first, so that no note hides on a later page.
  const [shown, pager] = usePaged(
    entries.toSorted((a, b) => Math.sign(b.notes.length) - Math.sign(a.notes.length)),
    PAGE_SIZE,
  );
  const choose = (id: string, wanted: boolean): void => onLeftOut(new Set(toggled(leftOut, id, !wanted)));
  return (
    <Card title={t('watches')} flush>
      <Table label={t('watches')} class="import-table">
        <thead>
          <tr>
            <th class="fit">
              <Checkbox
                label={t('chooseAll')}
                hideLabel
                checked={leftOut.size === 0}
                indeterminate={leftOut.size > 0 && leftOut.size < entries.length}
                onValue={(all) => onLeftOut(new Set(all ? [] : standings.keys()))}
              />
            </th>
            <th>{t('watch')}</th>
            <th>{t('reads')}</th>
            <th>{t('interval')}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ watch, notes }) => (
            <tr key={watch.id}>
              <td class="fit">
                <Checkbox
                  label={t('chooseOne', { name: watch.name })}
                  hideLabel
                  checked={!leftOut.has(watch.id)}
                  onValue={(wanted) => choose(watch.id, wanted)}
                />
              </td>
              <td>
                <div class="row">
                  <strong>{watch.name}</strong>
                  {standings.get(watch.id) === 'twin' && <Pill>{t('twin')}</Pill>}
                  {standings.get(watch.id) === 'replaces' && (
                    <Pill tone="warn">{t(isRestore ? 'replacesHistory' : 'replaces')}</Pill>
                  )}
                </div>
                <div class="small muted truncate" title={watch.url}>
                  {watch.url}
                </div>
                {notes.map((note) => (
                  <p key={note} class="import-note">
                    {note}
                  </p>
                ))}
              </td>
              <td>
                <Reading watch={watch} />
              </td>
              <td class="fit">{scheduleOf(watch)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {pager}
    </Card>
  );
}

function Reading({ watch: { preset, source, item, fields, render, request } }: { watch: Watch }): VNode {
  const supplied = preset ?? (source === 'feed' || source === 'pdf' ? source : undefined);
  const selectors = item ?? fields.map(({ selector }) => selector).join(', ');
  const clicks = render?.steps.some(({ action }) => action === 'click');
  return (
    <>
      <div class="row">
        {t(supplied ?? (item ? 'listOf' : 'fieldCount'), { count: fields.length })}
        {render && <Pill tone={clicks ? 'warn' : 'neutral'}>{t(clicks ? 'acts' : 'inBrowser')}</Pill>}
        {request?.method === 'POST' && <Pill tone="warn">{t('posts')}</Pill>}
      </div>
      {!supplied && (
        <div class="mono muted truncate" title={selectors}>
          {selectors}
        </div>
      )}
    </>
  );
}

function scheduleOf({ paused, cron, everySeconds }: Watch): string {
  return paused ? t('isPaused') : (cron ?? formatDuration(everySeconds * SECOND));
}
