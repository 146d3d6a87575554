import { type Alert, type CheckNews, isPeriod, type Message, type Pace } from '@/lib/model/alert';
import type { Change } from '@/lib/model/change';
import type { Channel } from '@/lib/model/channel';
import { sha256Hex } from '@/lib/model/hash';
import type { Watch } from '@/lib/model/watch';
import type { NewDelivery } from '@/lib/store/alerts/deliveries';
import { changeAlert, digestAlert, messageAlert, noticeAlert, type WatchChanges } from '../message/compose';
import { gistOf } from '../message/fit';

/** An outbox row with what it refers to. */
export interface News extends WatchChanges {
  at: number;
  notices: CheckNews['notices'];
  /** It waited for quiet hours to end. */
  held: boolean;
}

/** A notification, put into words only if it is shown. */
export interface Popup {
  alert(): Alert;
  route: string[];
  subject: string;
}

export interface Routing {
  pace: Pace;
  channels: Channel[];
  noticeChannel: string | undefined;
  now: number;
  /** Leaves out what the destination has already heard from a linked watch. */
  sift(watch: Watch, changes: Change[], destination: string): Promise<Change[]>;
}

export const SHOWN_IN_BURST = 5;
/** As a destination. No channel's id is empty. */
const DESKTOP = '';
const CHANNEL_NOTICES = ['broken', 'reminder', 'recovered'];

/** The times keep ids apart between two browsers that post to one receiver. */
function occasionOf(parts: WatchChanges[]): unknown {
  return parts.map(({ watch, changes }) => [watch.id, changes.map(({ id, detectedAt }) => [id, detectedAt])]);
}

function byWatch(news: News[]): WatchChanges[] {
  const parts = new Map<string, WatchChanges>();
  for (const { watch, changes } of news) {
    const part = parts.get(watch.id) ?? { watch, changes: [] };
    for (const change of changes) part.changes.push(change);
    parts.set(watch.id, part);
  }
  return [...parts.values()];
}

function deliveryOf(channelId: string, occasion: unknown, alert: Alert, pace: Pace, watchId?: string): NewDelivery {
  const hash = sha256Hex(JSON.stringify([channelId, occasion]));
  return {
    id: `msg_${hash.slice(0, 32)}`,
    channelId,
    watchId,
    urgent: pace === 'urgent',
    gist: gistOf(alert, 140),
    alert,
  };
}

/** One reader's changes: those that go check by check, and those that make a digest. */
async function shareOf(
  news: News[],
  { pace, sift }: Routing,
  channel?: Channel,
): Promise<{ single: News[]; gathered: WatchChanges[] }> {
  const own: News[] = [];
  for (const item of news) {
    if (item.changes.length === 0 || (channel && !item.watch.channels.includes(channel.id))) continue;
    const changes = await sift(item.watch, item.changes, channel?.id ?? DESKTOP);
    if (changes.length > 0) own.push({ ...item, changes });
  }
  if (isPeriod(pace)) return { single: [], gathered: byWatch(own) };
  // A program that reads a webhook gets each check's own POST, even after quiet hours.
  const held = channel?.type === 'webhook' ? [] : own.filter((item) => item.held);
  return held.length > 1
    ? { single: own.filter((item) => !item.held), gathered: byWatch(held) }
    : { single: own, gathered: [] };
}

const digestOf = (parts: WatchChanges[], { pace, now }: Routing): Alert =>
  digestAlert(isPeriod(pace) ? pace : 'quiet', parts, now);

export async function deliveriesFor(news: News[], messages: Message[], routing: Routing): Promise<NewDelivery[]> {
  const { pace, channels, noticeChannel } = routing;
  const setAside = channels.find(({ id }) => id === noticeChannel);
  const deliveries: NewDelivery[] = [];
  for (const channel of channels) {
    const add = (occasion: unknown, alert: Alert, watchId?: string): void => {
      deliveries.push(deliveryOf(channel.id, occasion, alert, pace, watchId));
    };
    const { single, gathered } = await shareOf(news, routing, channel);
    if (gathered.length > 0) add(occasionOf(gathered), digestOf(gathered, routing));
    for (const { watch, notices, at } of news) {
      if (setAside ? setAside !== channel : !watch.channels.includes(channel.id)) continue;
      for (const notice of notices.filter(({ kind }) => CHANNEL_NOTICES.includes(kind))) {
        add([watch.id, notice.kind, at], noticeAlert(watch, notice, at), watch.id);
      }
    }
    for (const item of single) add(occasionOf([item]), changeAlert(item, item.at), item.watch.id);
    for (const message of messages.filter(({ channelIds }) => channelIds.includes(channel.id))) {
      add([message.id, message.at], messageAlert(message));
    }
  }
  return deliveries.sort((a, b) => a.alert.at - b.alert.at);
}

export async function popupsFor(news: News[], messages: Message[], routing: Routing): Promise<Popup[]> {
  const { single, gathered } = await shareOf(news, routing);
  const digest = { alert: (): Alert => digestOf(gathered, routing), route: ['changes'], subject: routing.pace };
  return [
    ...(gathered.length > 0 ? [digest] : []),
    ...single.map((item): Popup => {
      const { id } = item.changes[0] as Change;
      const route = item.changes.length > 1 ? ['watch', item.watch.id] : ['change', id];
      return { alert: () => changeAlert(item, item.at), route, subject: id };
    }),
    ...messages.map(
      (message): Popup => ({ alert: () => messageAlert(message), route: message.route, subject: message.id }),
    ),
    ...news.flatMap(({ watch, notices, at }) =>
      notices.map(
        (notice): Popup => ({
          alert: () => noticeAlert(watch, notice, at),
          route: ['watch', watch.id],
          subject: notice.kind,
        }),
      ),
    ),
  ];
}
