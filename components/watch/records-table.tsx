import { ArrowDown, ArrowUp, Eye, EyeOff, History, Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { ActionIcon } from '@/components/ui/action-button';
import { IconButton } from '@/components/ui/button';
import { Pill } from '@/components/ui/pill';
import { Table } from '@/components/ui/table';
import { toast } from '@/components/ui/toast';
import { markRecord } from '@/lib/client/history';
import { fieldLabel } from '@/lib/format/value';
import { t } from '@/lib/i18n/screens/records';
import type { Field } from '@/lib/model/field';
import { isNumeric, type Mark, type StoredRecord } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import type { Sorting } from './record-order';
import { ValueView } from './value-view';

interface RecordsTableProps {
  watch: Watch;
  records: StoredRecord[];
  marks: Map<string, Mark>;
  sorting: Sorting | undefined;
  onSort: (sorting: Sorting | undefined) => void;
  onOpen: (record: StoredRecord) => void;
}

const alignmentOf = ({ type }: Field): string | undefined => (isNumeric(type) ? 'numeric' : undefined);

export function RecordsTable({ watch, records, marks, sorting, onSort, onOpen }: RecordsTableProps): VNode {
  return (
    <Table label={t('table')} class="records-table">
      <thead>
        <tr>
          <th class="fit">
            <span class="visually-hidden">{t('star')}</span>
          </th>
          {watch.fields.map((field) => (
            <SortHeader key={field.name} field={field} sorting={sorting} onSort={onSort} />
          ))}
          <th class="fit">
            <span class="visually-hidden">{t('actions')}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {records.map((record) => (
          <RecordRow key={record.key} watch={watch} record={record} mark={marks.get(record.key)} onOpen={onOpen} />
        ))}
      </tbody>
    </Table>
  );
}

function SortHeader({
  field,
  sorting,
  onSort,
}: Pick<RecordsTableProps, 'sorting' | 'onSort'> & { field: Field }): VNode {
  const active = sorting?.field === field.name ? sorting : undefined;
  const Arrow = active?.descending ? ArrowDown : ArrowUp;
  // Ascending, descending, then the page's own order again.
  const next = active?.descending ? undefined : { field: field.name, descending: active !== undefined };
  return (
    <th class={alignmentOf(field)} aria-sort={active && (active.descending ? 'descending' : 'ascending')}>
      <button type="button" class="sort-button" onClick={() => onSort(next)}>
        {fieldLabel(field.name)}
        {active && <Arrow size={13} />}
      </button>
    </th>
  );
}

type RecordRowProps = Pick<RecordsTableProps, 'watch' | 'onOpen'> & { record: StoredRecord; mark: Mark | undefined };

function RecordRow({ watch, record, mark, onOpen }: RecordRowProps): VNode {
  const setMark = (next: Mark | undefined): Promise<void> => markRecord(watch.id, record.key, next);
  const dismiss = (): Promise<void> =>
    setMark('dismissed').then(() => toast(t('dismissed'), { undo: () => setMark(mark) }));
  const isStarred = mark === 'starred';
  return (
    <tr class={record.misses > 0 ? 'muted' : undefined}>
      <td class="fit">
        <ActionIcon
          class="star"
          icon={Star}
          label={t('star')}
          aria-pressed={isStarred}
          action={() => setMark(isStarred ? undefined : 'starred')}
        />
      </td>
      {watch.fields.map((field) => (
        <td key={field.name} class={alignmentOf(field)}>
          <div class="cell-value">
            <ValueView reading={record.readings[field.name]} type={field.type} />
          </div>
        </td>
      ))}
      <td class="fit">
        <div class="record-actions">
          {record.misses > 0 && (
            <Pill tone="warn">{t('missing', { count: record.misses, limit: watch.missLimit })}</Pill>
          )}
          <IconButton icon={History} label={t('history')} onClick={() => onOpen(record)} />
          {mark === 'dismissed' ? (
            <ActionIcon icon={Eye} label={t('restore')} action={() => setMark(undefined)} />
          ) : (
            <ActionIcon icon={EyeOff} label={t('dismiss')} action={dismiss} />
          )}
        </div>
      </td>
    </tr>
  );
}
