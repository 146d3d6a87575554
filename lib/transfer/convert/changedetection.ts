import { t } from '@/lib/i18n/conversion';
import { isObject, jsonOrNothing } from '@/lib/model/json';
import type { WatchInput } from '@/lib/model/watch';
import type { Draft } from '../draft';
import { orDamaged } from '../unzip';
import { appriseChannels } from './apprise';
import { readingOf } from './changedetection-filters';
import { activeHoursOf, alertsOf, intervalOf, renderOf } from './changedetection-options';
import { type Settings, settingsSchema, watchEntrySchema } from './changedetection-schema';
import { convertEntries, type Note } from './entries';
import { convertRequest } from './request';

export interface Datastore {
  settings?: unknown;
  /** By UUID. A value that is a string is JSON yet to be parsed, so that a damaged one fails alone. */
  watching: Record<string, unknown>;
  tags?: Record<string, string>;
}

const DATA_FILE = /(?:^|\/)(?:([^/]+)\/(watch|tag)|(url-watches|changedetection))\.json$/;

export const isChangedetectionEntry = (path: string): boolean => DATA_FILE.test(path);

export function isDatastore(file: unknown): file is Datastore {
  return isObject(file) && isObject(file.watching);
}

/** Gathers a backup's files. Migration leaves the old single file behind, stale, so the newer layout wins. */
export function datastoreOf(files: Map<string, string>): Datastore {
  const found = { watch: {} as Record<string, string>, tag: {} as Record<string, string> };
  const roots: Record<string, string> = {};
  for (const [path, text] of files) {
    const [, uuid = '', kind, root = ''] = DATA_FILE.exec(path) ?? [];
    if (kind === 'watch' || kind === 'tag') found[kind][uuid] = text;
    else roots[root] = text;
  }
  const root: unknown = orDamaged(() => JSON.parse(roots.changedetection ?? roots['url-watches'] ?? '{}'));
  const isOldLayout = Object.keys(found.watch).length === 0 && isDatastore(root);
  return isOldLayout ? root : { settings: isObject(root) ? root.settings : {}, watching: found.watch, tags: found.tag };
}

export function readChangedetection({ settings: given, watching, tags = {} }: Datastore): Draft {
  const settings = settingsSchema.parse(given);
  const allTags = { ...settings.application.tags, ...tags };
  const channels = appriseChannels();
  const draft = convertEntries(
    Object.entries(watching).map(([uuid, entry]) => {
      const known = isObject(entry) ? entry : jsonOrNothing(String(entry));
      return {
        name: (isObject(known) && (known.title || known.url)) || uuid,
        convert: (note) => ({ id: uuid, ...convertWatch(entry, settings, allTags, channels.idsFor, note) }),
      };
    }),
  );
  return { ...draft, channels: channels.all(), notes: [{ name: t('wholeFile'), reason: t('history') }] };
}

function convertWatch(
  given: unknown,
  { application, requests }: Settings,
  allTags: Record<string, unknown>,
  channelIds: (addresses: string[], note: Note) => string[],
  note: Note,
): WatchInput {
  const entry = watchEntrySchema.parse(given);
  const tags = entry.tags.flatMap((uuid) =>
    Object.hasOwn(allTags, uuid) ? watchEntrySchema.parse(allTags[uuid]) : [],
  );
  const url = entry.url?.replace(/^source:/, '') ?? '';
  if (url !== (entry.url ?? '')) note(t('sourceView'));
  if (/\{[{%]/.test(url)) throw new Error(t('template'));

  const notifying = [entry, ...tags, application].find(({ notification_urls }) => notification_urls.length > 0);
  const usesDefault = entry.time_between_check_use_default;
  const backend = entry.fetch_backend === 'system' ? undefined : entry.fetch_backend;
  const reading = readingOf({ ...entry, url }, tags, application, note);
  const fields = reading.preset === 'page' ? [{ name: 'text' }] : (reading.fields ?? []);
  return {
    name: entry.title ?? entry.page_title,
    url,
    paused: entry.paused,
    tags:
      tags.length > 0 ? tags.flatMap(({ title }) => title?.trim() || []) : entry.tag?.match(/[^,\s][^,]*/g)?.slice(),
    everySeconds: (usesDefault ? undefined : intervalOf(entry)) ?? intervalOf(requests) ?? 3 * 3600,
    ...activeHoursOf((usesDefault ? requests : entry).time_schedule_limit, note),
    request: convertRequest(entry),
    render: renderOf(entry, backend ?? application.fetch_backend, note),
    channels: channelIds(notifying?.notification_urls ?? [], note),
    alerts: alertsOf(entry, fields.length === 1 ? fields[0]?.name : undefined, note),
    ...reading,
  };
}
