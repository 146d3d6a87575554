import type { OutboxRow, Pace } from '@/lib/model/alert';
import { database, write } from '../database';
import { addDeliveries, type NewDelivery } from './deliveries';

const ofPace = (pace: Pace): IDBKeyRange => IDBKeyRange.bound([pace], [pace, []]);

/** When the oldest row of each pace arose, in the order asked for. */
export async function oldestQueued(paces: Pace[]): Promise<(number | undefined)[]> {
  const { store } = (await database()).transaction('outbox');
  return (await Promise.all(paces.map((pace) => store.getKey(ofPace(pace))))).map((key) => key?.[1]);
}

/** Oldest first. */
export async function queuedRows(pace: Pace): Promise<OutboxRow[]> {
  return (await database()).getAll('outbox', ofPace(pace));
}

/** Trades rows for the deliveries made of them, in one step, so that a kill neither loses nor doubles any. */
export function handOver(rows: OutboxRow[], deliveries: NewDelivery[], now: number): Promise<void> {
  return write(['outbox', 'deliveries', 'alerts'], async (transaction) => {
    await Promise.all([
      ...rows.map(({ pace, at, id }) => transaction.objectStore('outbox').delete([pace, at, id])),
      addDeliveries(transaction, deliveries, now),
    ]);
  });
}
