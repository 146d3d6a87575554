import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/ui/choice';
import { FormDialog } from '@/components/ui/form-dialog';
import { Select, TextInput } from '@/components/ui/inputs';
import { formatInterval } from '@/components/ui/time';
import { editWatches } from '@/lib/client/watches';
import { t } from '@/lib/i18n/screens/watch-list';
import { DAY, HOUR, MINUTE, SECOND, WEEK } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';

const INTERVALS = [MINUTE, 5 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, WEEK];

interface BulkDialogProps {
  watches: Watch[];
  onClose: () => void;
}

const idsOf = (watches: Watch[]): string[] => watches.map(({ id }) => id);

export function TagDialog({ watches, tags, onClose }: BulkDialogProps & { tags: string[] }): VNode {
  // A tag that the user leaves alone stays on just the watches that have it.
  const [choices, setChoices] = useState(new Map<string, boolean>());
  const [typed, setTyped] = useState('');
  const added = [...tags.filter((tag) => choices.get(tag)), ...typed.split(',').flatMap((tag) => tag.trim() || [])];
  const retag = (watch: Watch): Watch => ({
    ...watch,
    tags: [...new Set([...watch.tags.filter((tag) => choices.get(tag) !== false), ...added])],
  });
  return (
    <FormDialog
      title={t('tagsTitle', { count: watches.length })}
      submitLabel={t('apply')}
      submit={() => editWatches(idsOf(watches), retag)}
      onClose={onClose}
    >
      <TextInput autofocus label={t('newTags')} hint={t('newTagsHint')} value={typed} onValue={setTyped} />
      {tags.length > 0 && (
        <div class="columns">
          {tags.map((tag) => {
            const count = watches.filter((watch) => watch.tags.includes(tag)).length;
            return (
              <Checkbox
                key={tag}
                label={tag}
                checked={choices.get(tag) ?? count === watches.length}
                indeterminate={!choices.has(tag) && count > 0 && count < watches.length}
                onValue={(on) => setChoices(new Map(choices).set(tag, on))}
              />
            );
          })}
        </div>
      )}
    </FormDialog>
  );
}

export function IntervalDialog({ watches, onClose }: BulkDialogProps): VNode {
  const [interval, choose] = useState(HOUR);
  const reschedule = (watch: Watch): Watch => ({ ...watch, everySeconds: interval / SECOND, cron: undefined });
  return (
    <FormDialog
      title={t('intervalTitle', { count: watches.length })}
      submitLabel={t('apply')}
      submit={() => editWatches(idsOf(watches), reschedule)}
      onClose={onClose}
    >
      <Select
        label={t('checkEvery')}
        hint={watches.some(({ cron }) => cron) && t('replacesCron')}
        value={interval}
        options={INTERVALS.map((value) => ({ value, label: formatInterval(value) }))}
        onValue={choose}
      />
    </FormDialog>
  );
}
