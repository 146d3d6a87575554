import type { LogEntry } from '@/lib/model/change';
import { initialState } from '@/lib/model/state';
import { DAY, MINUTE } from '@/lib/model/time';
import { watchSchema } from '@/lib/model/watch';
import { write } from '@/lib/store/database';
import { addUnread, putTotals, totalsIn } from '@/lib/store/log-totals';

const BATCH = 5000;
const UNREAD = 500;
const THINGS = ['kettle', 'grinder', 'lamp', 'tent', 'camera', 'bicycle', 'desk', 'boots', 'router', 'piano'];

interface Size {
  watches: number;
  changes: number;
}

/** Runs in the dashboard. Each change is a log entry of its own, which is the slowest layout to read. */
export async function run({ watches, changes }: Size): Promise<void> {
  const now = Date.now();
  await write(['watches', 'states'], async (transaction) => {
    for (let index = 0; index < watches; index++) {
      const watch = watchSchema.parse({
        id: `w${index}`,
        name: `Shop ${index} ${THINGS[index % THINGS.length]}`,
        url: `http://shop${index % 200}.localhost/item/${index}`,
        tags: [`group ${index % 12}`],
        fields: [
          { name: 'price', selector: '.price', type: 'money' },
          { name: 'note', selector: '.note' },
        ],
      });
      const times = { firstAt: now, at: now };
      const lastRun = { watchId: watch.id, ...times, count: 1, changes: 1, notices: [] };
      transaction.objectStore('watches').put({ ...watch, revision: 1, createdAt: now - 100 * DAY });
      transaction.objectStore('states').put({
        ...initialState(watch.id),
        nextDue: now + DAY,
        lastChangeAt: now - index * MINUTE,
        lastRun: { ...lastRun, plan: 'fetch', outcome: 'changed' },
        headline: valuesAt(index),
      });
    }
  });
  for (let first = 1; first <= changes; first += BATCH) {
    await write(['log', 'meta'], async (transaction) => {
      const totals = await totalsIn(transaction);
      for (let seq = first; seq < first + BATCH && seq <= changes; seq++) {
        const entry = entryOf(seq, `w${seq % watches}`, now - (changes - seq) * MINUTE, seq > changes - UNREAD);
        transaction.objectStore('log').put(entry);
        if (entry.unreadSeq) addUnread(totals, entry.watchId, 1);
        totals.lastSeq = seq;
      }
      await putTotals(transaction, totals);
    });
  }
}

function valuesAt(step: number): { price: { amount: string; currency: string }; note: string } {
  return {
    price: { amount: String(100 + ((step * 37) % 89)), currency: 'USD' },
    note: `Ships from the warehouse with batch b${step}x`,
  };
}

function entryOf(seq: number, watchId: string, at: number, isUnread: boolean): LogEntry {
  const [from, to] = [valuesAt(seq - 1), valuesAt(seq)];
  const note = { from: from.note, to: to.note };
  const change = {
    id: `${seq}-0`,
    watchId,
    recordKey: 'page',
    type: 'updated',
    diff: { price: { from: from.price, to: to.price }, note },
    raw: { price: { from: `$${from.price.amount}`, to: `$${to.price.amount}` }, note },
    values: to,
    detectedAt: new Date(at).toISOString(),
  } as const;
  return isUnread
    ? { seq, watchId, at, unreadSeq: seq, changes: [{ ...change, unread: true }] }
    : { seq, watchId, at, changes: [change] };
}
