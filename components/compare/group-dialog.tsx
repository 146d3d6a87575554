import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '@/components/ui/action-button';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/choice';
import { Dialog } from '@/components/ui/dialog';
import { FilterInput } from '@/components/ui/filter-input';
import { TextInput } from '@/components/ui/inputs';
import { usePaged } from '@/components/ui/table';
import { toast } from '@/components/ui/toast';
import { toggled } from '@/components/ui/toggled';
import { useAction } from '@/components/ui/use-action';
import { useStored } from '@/components/ui/use-stored';
import { saveGroup } from '@/lib/client/groups';
import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import type { Watch } from '@/lib/model/watch';
import { readWatches } from '@/lib/store/watches';
import { groupHref, searcher } from './wording';

const PAGE_SIZE = 7;

interface ChooserProps {
  watches: Watch[];
  group: string | undefined;
  chosen: string[];
  onChosen: (ids: string[]) => void;
}

function WatchChooser({ watches, group, chosen, onChosen }: ChooserProps): VNode {
  const [query, setQuery] = useState('');
  const fits = searcher(query);
  const found = watches
    .filter(({ name, url }) => fits(`${name} ${url}`))
    .sort(
      (a, b) => (group ? Number(b.group === group) - Number(a.group === group) : 0) || a.name.localeCompare(b.name),
    );
  const [shown, pager] = usePaged(found, PAGE_SIZE, query);
  return (
    <fieldset class="stack-tight watch-chooser">
      <legend class="field-label">{t('groupWatches')}</legend>
      {watches.length > PAGE_SIZE && <FilterInput label={t('findWatch')} value={query} onValue={setQuery} />}
      {shown.map(({ id, name, url, group: own }) => (
        <Checkbox
          key={id}
          label={name}
          hint={own && own !== group ? t('movesFrom', { site: new URL(url).host, group: own }) : new URL(url).host}
          checked={chosen.includes(id)}
          onValue={(checked) => onChosen(toggled(chosen, id, checked))}
        />
      ))}
      {pager}
    </fieldset>
  );
}

/** Makes a group, or edits the one given. */
export function GroupDialog({ view, onClose }: { view?: GroupView; onClose: () => void }): VNode {
  const watches = useStored(readWatches, []).data?.map(({ watch }) => watch) ?? [];
  const [typedName, setName] = useState(view?.name ?? '');
  const [chosen, setChosen] = useState([...(view?.watches.keys() ?? [])]);

  async function store(name: string, ids: string[], message: string): Promise<void> {
    const undo = await saveGroup(name, ids, view?.name);
    toast(message, {
      undo: async () => {
        await undo();
        location.hash = groupHref(view?.name ?? '');
      },
    });
    onClose();
    location.hash = groupHref(ids.length > 0 ? name : '');
  }

  const saving = useAction(() => {
    const name = typedName.trim();
    if (!name) throw new Error(t('needsName'));
    if (name !== view?.name && watches.some(({ group }) => group === name)) throw new Error(t('nameTaken'));
    if (chosen.length < 2) throw new Error(t('needsTwo'));
    return store(name, chosen, t('groupSaved', { group: name }));
  });

  return (
    <Dialog
      title={t(view ? 'editGroup' : 'newGroup')}
      onClose={onClose}
      onSubmit={saving.run}
      actions={
        <>
          {view && (
            <ActionButton variant="danger" action={() => store(view.name, [], t('ungrouped', { group: view.name }))}>
              {t('ungroup')}
            </ActionButton>
          )}
          <span class="grow" />
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button type="submit" variant="primary" busy={saving.busy}>
            {t(view ? 'save' : 'create')}
          </Button>
        </>
      }
    >
      <TextInput
        label={t('groupName')}
        placeholder={t('groupNameExample')}
        autofocus
        value={typedName}
        onValue={setName}
      />
      <WatchChooser watches={watches} group={view?.name} chosen={chosen} onChosen={setChosen} />
      {saving.error && <Banner tone="bad">{saving.error}</Banner>}
    </Dialog>
  );
}
