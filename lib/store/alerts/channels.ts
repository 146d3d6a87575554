import type { ChannelState } from '@/lib/model/alert';
import type { Channel } from '@/lib/model/channel';
import { database, write } from '../database';
import { hurryDeliveries } from './deliveries';

export async function readChannels(): Promise<Channel[]> {
  return (await database()).getAll('channels');
}

export async function readChannelState(channelId: string): Promise<ChannelState> {
  return (await (await database()).get('channelStates', channelId)) ?? { channelId };
}

/** The channels whose last attempt failed. */
export async function failingChannels(): Promise<Channel[]> {
  const [channels, states] = await Promise.all([readChannels(), (await database()).getAll('channelStates')]);
  return channels.filter(({ id }) => states.some(({ channelId, problem }) => channelId === id && problem));
}

/** Adds each channel, or replaces the one with its id. A changed one gets a fresh start for what is waiting. */
export function saveChannels(channels: Channel[]): Promise<void> {
  return write(['channels', 'channelStates', 'deliveries'], async (transaction) => {
    const store = transaction.objectStore('channels');
    for (const channel of channels) {
      if (JSON.stringify(await store.get(channel.id)) === JSON.stringify(channel)) continue;
      await store.put(channel);
      await transaction.objectStore('channelStates').delete(channel.id);
      await hurryDeliveries(transaction, channel.id, Date.now());
    }
  });
}

/** A test that arrives shows that a saved channel works again, whatever was held against it. */
export function noteTestPassed(channel: Channel, now: number): Promise<void> {
  return write(['channels', 'channelStates'], async (transaction) => {
    if (JSON.stringify(await transaction.objectStore('channels').get(channel.id)) !== JSON.stringify(channel)) return;
    await transaction.objectStore('channelStates').put({ channelId: channel.id, deliveredAt: now });
  });
}

/** Returns the watches that it was taken off, so that a later channel with its id inherits none. */
export function deleteChannel(id: string): Promise<string[]> {
  return write(['channels', 'channelStates', 'deliveries', 'watches'], async (transaction) => {
    await transaction.objectStore('channels').delete(id);
    await transaction.objectStore('channelStates').delete(id);
    await hurryDeliveries(transaction, id, Date.now());
    const watches = transaction.objectStore('watches');
    const users = (await watches.getAll()).filter(({ channels }) => channels.includes(id));
    await Promise.all(
      users.map((watch) => watches.put({ ...watch, channels: watch.channels.filter((other) => other !== id) })),
    );
    return users.map((watch) => watch.id);
  });
}
