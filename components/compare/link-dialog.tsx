import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ActionButton } from '@/components/ui/action-button';
import { Dialog } from '@/components/ui/dialog';
import { FilterInput } from '@/components/ui/filter-input';
import { usePaged } from '@/components/ui/table';
import { toast } from '@/components/ui/toast';
import { decide } from '@/lib/client/groups';
import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import type { Thing } from '@/lib/identity/link/things';
import { refId } from '@/lib/model/link';
import { searchThings, titleOf, watchName } from './wording';

const PAGE_SIZE = 6;

/** For a pair that matching could not find. */
export function LinkDialog({ view, thing, onClose }: { view: GroupView; thing: Thing; onClose: () => void }): VNode {
  const [query, setQuery] = useState('');
  const found = useMemo(() => {
    const watchIds = new Set(thing.map(({ watchId }) => watchId));
    return searchThings(
      view.things.filter((other) => other.every(({ watchId }) => !watchIds.has(watchId))),
      query,
    );
  }, [view, thing, query]);
  const [shown, pager] = usePaged(found, PAGE_SIZE, query);

  async function link(other: Thing): Promise<void> {
    toast(t('confirmed', { count: 1 }), { undo: await decide(view.name, [[thing[0], other[0]]], 'confirmed') });
    onClose();
  }

  return (
    <Dialog title={t('linkTitle', { thing: titleOf(thing[0]) })} onClose={onClose}>
      <FilterInput label={t('search')} autofocus value={query} onValue={setQuery} />
      {shown.map((other) => (
        <div key={refId(other[0])} class="row">
          <div class="grow">
            <p>{titleOf(other[0])}</p>
            <p class="small muted">{other.map((listing) => watchName(view, listing)).join(' · ')}</p>
          </div>
          <ActionButton small aria-label={t('linkNamed', { thing: titleOf(other[0]) })} action={() => link(other)}>
            {t('link')}
          </ActionButton>
        </div>
      ))}
      {shown.length === 0 && <p class="muted">{t('nothingToLink')}</p>}
      {pager}
    </Dialog>
  );
}
