import type { VNode } from 'preact';
import { hasProblem } from '@/components/status/condition';
import { headlineOf, Monogram } from '@/components/status/identity';
import { Problem } from '@/components/status/problem';
import { StatusPill } from '@/components/status/status-pill';
import { WatchActions } from '@/components/status/watch-actions';
import { WatchName } from '@/components/status/watch-name';
import { Checkbox } from '@/components/ui/choice';
import { Table } from '@/components/ui/table';
import { formatRelative, useNow } from '@/components/ui/time';
import { siteOf } from '@/lib/format/site';
import { t } from '@/lib/i18n/screens/watch-list';
import type { WatchWithState } from '@/lib/store/watches';
import { RecentTrend } from './recent-trend';

interface Selection {
  ticked: ReadonlySet<string>;
  count: number;
  total: number;
  set(id: string, on: boolean): void;
  setAll(on: boolean): void;
}

interface WatchTableProps {
  entries: WatchWithState[];
  unread: Map<string, number>;
  selection: Selection;
  onTag: (tag: string) => void;
}

export function WatchTable({ entries, ...rest }: WatchTableProps): VNode {
  const { count, total, setAll } = rest.selection;
  const now = useNow();
  return (
    <Table label={t('table')} class="watch-table">
      <thead>
        <tr>
          <th class="fit">
            <Checkbox
              hideLabel
              label={t('selectAll', { count: total })}
              checked={count === total}
              indeterminate={count > 0 && count < total}
              onValue={setAll}
            />
          </th>
          <th class="watch-column">{t('watch')}</th>
          <th class="latest-column">{t('latest')}</th>
          <th class="status-column">{t('status')}</th>
          <th class="fit">
            <span class="visually-hidden">{t('actions')}</span>
          </th>
        </tr>
      </thead>
      {entries.map((entry) => (
        <WatchRows key={entry.watch.id} entry={entry} now={now} {...rest} />
      ))}
    </Table>
  );
}

type WatchRowsProps = Omit<WatchTableProps, 'entries'> & { entry: WatchWithState; now: number };

function WatchRows({ entry, now, unread, selection, onTag }: WatchRowsProps): VNode {
  const { watch, state } = entry;
  const isTicked = selection.ticked.has(watch.id);
  return (
    <tbody class={isTicked ? 'ticked' : undefined}>
      <tr>
        <td class="fit">
          <Checkbox
            hideLabel
            label={t('select', { name: watch.name })}
            checked={isTicked}
            onValue={(on) => selection.set(watch.id, on)}
          />
        </td>
        <th scope="row" class="watch-column">
          <div class="watch-identity">
            <Monogram url={watch.url} />
            <div class="grow">
              <WatchName watch={watch} unread={unread.get(watch.id)} />
              <div class="row small muted">
                <span class="truncate">{siteOf(watch.url)}</span>
                {watch.tags.map((tag) => (
                  <button key={tag} type="button" class="tag" onClick={() => onTag(tag)}>
                    {tag}
                  </button>
                ))}
              </div>
            </div>
          </div>
        </th>
        <td class="latest-column">
          <div class="line">
            <div class="grow">
              <div class="truncate">{headlineOf(entry) || '–'}</div>
              <div class="small muted truncate">
                {state.lastChangeAt
                  ? t('changed', { when: formatRelative(state.lastChangeAt, now) })
                  : t('neverChanged')}
              </div>
            </div>
            <RecentTrend entry={entry} />
          </div>
        </td>
        <td class="status-column">
          <div class="line">
            <StatusPill entry={entry} />
          </div>
          {state.lastRun && (
            <div class="small muted">{t('checked', { when: formatRelative(state.lastRun.at, now) })}</div>
          )}
        </td>
        <td class="fit">
          <WatchActions watch={watch} />
        </td>
      </tr>
      {hasProblem(entry, now) && (
        <tr class="problem-row">
          <td colSpan={5}>
            <Problem entry={entry} />
          </td>
        </tr>
      )}
    </tbody>
  );
}
