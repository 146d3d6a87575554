import { type Change, entrySeqOf } from '@/lib/model/change';
import { type RecordRef, refId } from '@/lib/model/link';
import { DAY } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';
import { database, write } from '../database';
import { addUnread, putTotals, totalsIn } from '../log-totals';
import type { WriteTransaction } from '../schema';

/** After this long, a listing on another site is news again. */
const MEMORY = 30 * DAY;

interface Claim {
  watch: Watch;
  destination: string;
  created: Change[];
  /** The ids of the records that are the same thing. */
  twinsOf(record: RecordRef): string[];
  /** Why a change was held, given the watch that announced the thing. */
  explain(first: Watch): string;
}

/** Notes each change as announced, unless a twin was. Returns, by change id, the watch that came first for the others. */
export function claimAnnouncements(claim: Claim): Promise<Map<string, Watch>> {
  const { watch, destination, created, twinsOf } = claim;
  return write(['announcements', 'watches', 'log', 'meta'], async (transaction) => {
    const store = transaction.objectStore('announcements');
    const oldest = Date.parse((created[0] as Change).detectedAt) - MEMORY;
    const recentOf = async (watchId: string): Promise<[string, number][]> =>
      [...((await store.get([watchId, destination]))?.detectedAt ?? [])].filter(([, at]) => at > oldest);

    const announcers = new Map<string, Watch>();
    for (const other of await transaction.objectStore('watches').index('group').getAll(watch.group)) {
      if (other.id === watch.id) continue;
      for (const [recordKey] of await recentOf(other.id))
        announcers.set(refId({ watchId: other.id, recordKey }), other);
    }

    const detectedAt = new Map(await recentOf(watch.id));
    const held = new Map<string, Watch>();
    for (const change of created) {
      const at = Date.parse(change.detectedAt);
      if (detectedAt.get(change.recordKey) === at) continue;
      // A record that was announced before and has come back is the one to announce its return.
      const twins = detectedAt.has(change.recordKey) ? [] : twinsOf(change);
      const first = twins.map((id) => announcers.get(id)).find((announcer) => announcer);
      if (first) held.set(change.id, first);
      else detectedAt.set(change.recordKey, at);
    }
    await store.put({ watchId: watch.id, destination, detectedAt });
    if (held.size > 0) await markHeld(transaction, claim, held);
    return held;
  });
}

async function markHeld(
  transaction: WriteTransaction,
  { watch, explain }: Claim,
  held: Map<string, Watch>,
): Promise<void> {
  const log = transaction.objectStore('log');
  const totals = await totalsIn(transaction);
  for (const seq of new Set([...held.keys()].map(entrySeqOf))) {
    const entry = await log.get(seq);
    if (!entry) continue;
    for (const change of entry.changes) {
      const first = held.get(change.id);
      if (!first) continue;
      change.heldBy = explain(first);
      if (!watch.channels.every((channel) => first.channels.includes(channel))) continue;
      change.quiet = true;
      if (change.unread) addUnread(totals, watch.id, -1);
      delete change.unread;
    }
    if (!entry.changes.some((change) => change.unread)) delete entry.unreadSeq;
    await log.put(entry);
  }
  await putTotals(transaction, totals);
}

/** Forgets what deleted watches announced. */
export async function dropOrphanedAnnouncements(): Promise<void> {
  const stored = await database();
  for (const key of await stored.getAllKeys('announcements')) {
    if ((await stored.getKey('watches', key[0])) === undefined) await stored.delete('announcements', key);
  }
}
