import type { Channel } from '@/lib/model/channel';
import type { Draft } from './draft';
import type { Profile } from './merge';

export interface Destination {
  channel: Channel;
  isNew: boolean;
  /** How many of the imported watches post there. */
  watches: number;
  takesNotices: boolean;
}

/** Every channel that a merged draft adds or posts to. */
export function destinationsOf({ watches, channels, settings }: Draft, profile: Profile): Destination[] {
  return [...channels, ...profile.channels]
    .map((channel) => ({
      channel,
      isNew: channels.includes(channel),
      watches: watches.filter(({ watch }) => watch.channels.includes(channel.id)).length,
      takesNotices: settings.alerts?.noticeChannel === channel.id,
    }))
    .filter(({ isNew, watches, takesNotices }) => isNew || watches > 0 || takesNotices);
}
