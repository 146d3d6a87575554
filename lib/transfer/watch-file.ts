import { t } from '@/lib/i18n/import';
import { type Channel, channelSchema } from '@/lib/model/channel';
import { isObject } from '@/lib/model/json';
import { describeProblems } from '@/lib/model/problems';
import { type Settings, settingsSchema } from '@/lib/model/settings';
import type { Watch } from '@/lib/model/watch';
import { type Draft, emptyDraft } from './draft';
import { type Validated, validate, validateWatch } from './validate';

export interface WatchFile {
  fieldwatch: 1;
  settings: Partial<Settings>;
  channels: Channel[];
  watches: Watch[];
}

const PROPERTIES = ['fieldwatch', 'settings', 'channels', 'watches', '$schema'];

export function readWatchFile(file: unknown): Draft {
  if (!isObject(file)) throw new Error(t('notWatchFile'));
  const version = file.fieldwatch;
  if (typeof version === 'number' && version > 1) throw new Error(t('laterVersion', { version }));
  if (version !== 1) throw new Error(t('notWatchFile'));

  const draft = emptyDraft();
  for (const property of Object.keys(file).filter((name) => !PROPERTIES.includes(name))) {
    draft.skipped.push({ name: property, reason: t('unknownProperty', { property }) });
  }
  const settings = validate(settingsSchema, file.settings ?? {});
  if ('problems' in settings) draft.skipped.push({ name: t('settings'), reason: describeProblems(settings.problems) });
  else {
    draft.settings = settings.value;
    draft.notes.push(...settings.notes.map((reason) => ({ name: t('settings'), reason })));
  }
  for (const { value, notes } of readEntries(file, 'channels', (entry) => validate(channelSchema, entry), draft)) {
    draft.channels.push(value);
    draft.notes.push(...notes.map((reason) => ({ name: value.id, reason })));
  }
  draft.namedChannels = new Set([file.channels].flat().map((entry) => isObject(entry) && entry.id));
  draft.watches = readEntries(file, 'watches', validateWatch, draft).map(({ value, notes }) => ({
    watch: value,
    notes,
  }));
  return draft;
}

function readEntries<Entry extends { id: string }>(
  file: Record<string, unknown>,
  property: 'channels' | 'watches',
  read: (entry: unknown) => Validated<Entry>,
  { skipped }: Draft,
): { value: Entry; notes: string[] }[] {
  const entries = file[property] ?? [];
  if (!Array.isArray(entries)) throw new Error(t('notList', { property }));
  const ids = new Set<string>();
  return entries.flatMap((entry: unknown, index) => {
    const result = read(entry);
    if ('value' in result && !ids.has(result.value.id)) {
      ids.add(result.value.id);
      return result;
    }
    skipped.push({
      name: nameOf(entry) ?? t(property === 'watches' ? 'watchNumber' : 'channelNumber', { number: index + 1 }),
      reason: 'value' in result ? t('repeatedId', { id: result.value.id }) : describeProblems(result.problems),
    });
    return [];
  });
}

function nameOf(entry: unknown): string | undefined {
  if (!isObject(entry)) return undefined;
  return [entry.name, entry.id, entry.url].find((label): label is string => typeof label === 'string' && label !== '');
}
