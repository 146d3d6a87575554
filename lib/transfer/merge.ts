import { withoutSecrets } from '@/lib/alerts/channels/secrets';
import { t } from '@/lib/i18n/import';
import type { Channel } from '@/lib/model/channel';
import type { Watch } from '@/lib/model/watch';
import type { Draft } from './draft';
import { withKeptHeaders } from './secrets';

export interface Profile {
  watches: Watch[];
  channels: Channel[];
}

/** The draft as it is to be stored: its `channels` are only those to add, and its watches name stored ids. */
export function mergeDraft(draft: Draft, profile: Profile): Draft {
  const { added, ids } = mergeChannels(draft.channels, profile.channels);
  for (const { id } of profile.channels) if (!ids.has(id) && !draft.namedChannels?.has(id)) ids.set(id, id);
  const stored = new Map(profile.watches.map((watch) => [watch.id, watch]));
  const watches = draft.watches.map(({ watch: given, notes, lostHeaders }) => {
    const watch = withKeptHeaders(given, stored.get(given.id));
    // Without its headers the site may answer differently, which would be reported as a change.
    const mustWait = lostHeaders === true && !watch.request?.headers;
    const unknown = watch.channels.filter((id) => !ids.has(id)).map((id) => t('unknownChannel', { id }));
    return {
      watch: {
        ...watch,
        paused: watch.paused || mustWait,
        channels: watch.channels.flatMap((id) => ids.get(id) ?? []),
      },
      notes: [...notes, ...unknown, ...(mustWait ? [t('lostHeaders')] : [])],
    };
  });
  const { alerts } = draft.settings;
  const rerouted = alerts?.noticeChannel && { alerts: { ...alerts, noticeChannel: ids.get(alerts.noticeChannel) } };
  return { ...draft, watches, channels: added, settings: { ...draft.settings, ...rerouted } };
}

/**
 * A stored channel is never changed. One of the file's that has a stored channel's id but differs from it is added
 * under a new id, so that the file's watches post where the file said. `ids` maps the file's ids to the stored ones.
 */
function mergeChannels(incoming: Channel[], stored: Channel[]): { added: Channel[]; ids: Map<string, string> } {
  const byId = new Map(stored.map((channel) => [channel.id, channel]));
  const reserved = new Set(incoming.map(({ id }) => id));
  const added: Channel[] = [];
  const ids = new Map<string, string>();
  for (const channel of incoming) {
    let { id } = channel;
    const isTaken = (holder?: Channel): boolean =>
      holder ? !isSame({ ...channel, id }, holder) : id !== channel.id && reserved.has(id);
    for (let copy = 2; isTaken(byId.get(id)); copy++) id = `${channel.id}-${copy}`;
    if (!byId.has(id)) added.push({ ...channel, id });
    ids.set(channel.id, id);
  }
  return { added, ids };
}

function isSame(channel: Channel, stored: Channel): boolean {
  const text = (value: Channel): string => JSON.stringify(Object.entries(value).filter(isSet).sort());
  return text(channel) === text(stored) || text(channel) === text(withoutSecrets(stored));
}

const isSet = ([, value]: [string, unknown]): boolean => value !== undefined;
