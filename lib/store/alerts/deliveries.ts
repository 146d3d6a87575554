import type { Alert, ChannelState, Delivery } from '@/lib/model/alert';
import type { Channel } from '@/lib/model/channel';
import { database, write } from '../database';
import type { WriteTransaction } from '../schema';

const LOG_ENTRIES = 500;
const LOG_CHARACTERS = 20_000_000;

const waitingOn = (channelId: string): IDBKeyRange =>
  IDBKeyRange.bound(['waiting', channelId], ['waiting', channelId, []]);

export type NewDelivery = Pick<Delivery, 'id' | 'channelId' | 'watchId' | 'urgent' | 'gist'> & { alert: Alert };

export async function addDeliveries(transaction: WriteTransaction, added: NewDelivery[], now: number): Promise<void> {
  if (added.length === 0) return;
  const deliveries = transaction.objectStore('deliveries');
  const lastSeq = (await deliveries.index('seq').openKeyCursor(null, 'prev'))?.key ?? 0;
  await Promise.all(
    added.flatMap(({ alert, ...route }, index) => [
      transaction.objectStore('alerts').put(alert, route.id),
      deliveries.put({
        ...route,
        title: alert.title,
        at: alert.at,
        size: JSON.stringify(alert).length,
        seq: lastSeq + 1 + index,
        state: 'waiting',
        attempts: 0,
        copies: 0,
        dueAt: now,
      }),
    ]),
  );
}

export async function channelsWithWaiting(): Promise<string[]> {
  const ids: string[] = [];
  const index = (await database()).transaction('deliveries').store.index('line');
  let cursor = await index.openKeyCursor(IDBKeyRange.lowerBound(['waiting']));
  while (cursor?.key[0] === 'waiting') {
    ids.push(cursor.key[1]);
    cursor = await cursor.continue(['waiting', cursor.key[1], Number.POSITIVE_INFINITY]);
  }
  return ids;
}

/** Oldest first. */
export async function waitingFor(channelId: string): Promise<Delivery[]> {
  return (await database()).getAllFromIndex('deliveries', 'line', waitingOn(channelId));
}

/** Newest first. */
export async function deliveryLog(): Promise<Delivery[]> {
  return (await (await database()).getAllFromIndex('deliveries', 'seq')).reverse();
}

export interface Parcel {
  /** Absent when the delivery is no longer waiting. */
  alert: Alert | undefined;
  channel: Channel | undefined;
  state: ChannelState;
  watchDeleted: boolean;
}

/** All that one attempt needs, as it stands now. */
export async function parcelOf({ id, channelId, watchId }: Delivery): Promise<Parcel> {
  const transaction = (await database()).transaction(['deliveries', 'alerts', 'channels', 'channelStates', 'watches']);
  const [stored, alert, channel, state = { channelId }, watchKey] = await Promise.all([
    transaction.objectStore('deliveries').get(id),
    transaction.objectStore('alerts').get(id),
    transaction.objectStore('channels').get(channelId),
    transaction.objectStore('channelStates').get(channelId),
    watchId && transaction.objectStore('watches').getKey(watchId),
  ]);
  return { alert: stored?.state === 'waiting' ? alert : undefined, channel, state, watchDeleted: watchKey !== watchId };
}

/**
 * Stores how an attempt went, and says whether it did. A failure is dropped if the user has meanwhile cancelled the
 * delivery or edited the channel: what the old address said must not be held against the new one.
 */
export function recordAttempt(delivery: Delivery, channel: Channel | undefined, state: ChannelState): Promise<boolean> {
  return write(['deliveries', 'channels', 'channelStates'], async (transaction) => {
    const deliveries = transaction.objectStore('deliveries');
    const [stored, current] = await Promise.all([
      deliveries.get(delivery.id),
      transaction.objectStore('channels').get(delivery.channelId),
    ]);
    const stands = stored?.state === 'waiting' && JSON.stringify(current) === JSON.stringify(channel);
    if (!stands && !(stored && delivery.state === 'delivered')) return false;
    await Promise.all([deliveries.put(delivery), current && transaction.objectStore('channelStates').put(state)]);
    return true;
  });
}

export async function hurryDeliveries(transaction: WriteTransaction, channelId: string, now: number): Promise<void> {
  const deliveries = transaction.objectStore('deliveries');
  const waiting = await deliveries.index('line').getAll(waitingOn(channelId));
  await Promise.all(waiting.map((delivery) => deliveries.put({ ...delivery, dueAt: now })));
}

/** Sends them again under the same ids, quiet hours or not, even to an address that was said to be gone. */
export function resendDeliveries(ids: string[], now: number): Promise<void> {
  return write(['deliveries', 'channelStates'], async (transaction) => {
    const deliveries = transaction.objectStore('deliveries');
    const states = transaction.objectStore('channelStates');
    for (const id of ids) {
      const stored = await deliveries.get(id);
      if (!stored) continue;
      const { firstTriedAt, problem, ...delivery } = stored;
      const copies = delivery.copies + Number(delivery.state === 'delivered');
      await deliveries.put({ ...delivery, state: 'waiting', attempts: 0, copies, urgent: true, dueAt: now });
      const state = await states.get(delivery.channelId);
      if (state?.gone) await states.put({ ...state, gone: false });
    }
  });
}

export function cancelDelivery(id: string): Promise<void> {
  return write(['deliveries'], async (transaction) => {
    const deliveries = transaction.objectStore('deliveries');
    const delivery = await deliveries.get(id);
    if (delivery?.state === 'waiting') await deliveries.put({ ...delivery, state: 'cancelled' });
  });
}

/** Bounds the log. What is waiting always stays, and what failed outlasts what arrived. */
export function pruneDeliveries(): Promise<void> {
  return write(['deliveries', 'alerts'], async (transaction) => {
    const deliveries = transaction.objectStore('deliveries');
    const ended = (await deliveries.getAll()).filter(({ state }) => state !== 'waiting').sort((a, b) => b.seq - a.seq);
    const surplus = [true, false].flatMap((failed) => {
      let size = 0;
      return ended
        .filter(({ state }) => (state === 'failed') === failed)
        .filter((delivery, index) => {
          size += delivery.size;
          return index >= LOG_ENTRIES || (index > 0 && size > LOG_CHARACTERS);
        });
    });
    await Promise.all(
      surplus.flatMap(({ id }) => [deliveries.delete(id), transaction.objectStore('alerts').delete(id)]),
    );
  });
}
