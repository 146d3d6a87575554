import type { LogEntry } from '@/lib/model/change';
import type { Channel } from '@/lib/model/channel';
import type { Decision, GroupSettings } from '@/lib/model/link';
import type { Settings } from '@/lib/model/settings';
import { database, write } from './database';
import { derivedLinkStores } from './link-stores';
import { totalsIn } from './log-totals';
import type { WriteTransaction } from './schema';
import { settingsIn } from './settings';
import { bundleIn, bundleStores, putBundles, removeBundles, type WatchBundle } from './watch-bundle';

const WATCHES_A_READ = 20;

/** What a backup holds besides the watches. */
export interface SharedData {
  settings: Partial<Settings>;
  channels: Channel[];
  groups: GroupSettings[];
  linkDecisions: Decision[];
}

export interface BackedUpWatch extends WatchBundle {
  /** The watch had request headers, which the backup left out as secrets. */
  lostHeaders?: boolean;
}

export async function readSharedData(): Promise<SharedData> {
  const transaction = (await database()).transaction(['meta', 'channels', 'groups', 'linkDecisions']);
  const [settings, channels, groups, linkDecisions] = await Promise.all([
    settingsIn(transaction),
    transaction.objectStore('channels').getAll(),
    transaction.objectStore('groups').getAll(),
    transaction.objectStore('linkDecisions').getAll(),
  ]);
  return { settings, channels, groups, linkDecisions };
}

/** A few at a time, so that checks go on meanwhile. Each bundle is whole as of one moment. */
export async function* readBundles(onProgress?: (done: number, total: number) => void): AsyncGenerator<WatchBundle> {
  const ids = await (await database()).getAllKeys('watches');
  for (let start = 0; start < ids.length; start += WATCHES_A_READ) {
    onProgress?.(start, ids.length);
    const transaction = (await database()).transaction([...bundleStores]);
    const bundles = await Promise.all(ids.slice(start, start + WATCHES_A_READ).map((id) => bundleIn(transaction, id)));
    yield* bundles.filter((bundle) => bundle !== undefined);
  }
}

/** Writes all or nothing. Stored link decisions and group rules stay, and the backup's are added to them. */
export function storeBackup(shared: SharedData, bundles: WatchBundle[]): Promise<void> {
  const stores = [...bundleStores, ...derivedLinkStores, 'channels', 'groups', 'linkDecisions'] as const;
  return write(stores, async (transaction) => {
    const stored = new Set(await transaction.objectStore('watches').getAllKeys());
    const ids = bundles.map(({ watch }) => watch.id).filter((id) => stored.has(id));
    const replaced = new Map((await removeBundles(transaction, ids)).map(({ watch }) => [watch.id, watch]));
    const shift = await freeShift(transaction, bundles);
    const placed = bundles.map((bundle) => {
      // A check of the replaced watch may be under way, and must not be committed.
      const revision = Math.max(bundle.watch.revision, (replaced.get(bundle.watch.id)?.revision ?? 0) + 1);
      return shifted({ ...bundle, watch: { ...bundle.watch, revision } }, shift);
    });
    await putBundles(transaction, placed);
    const meta = transaction.objectStore('meta');
    await Promise.all([
      meta.put({ ...((await meta.get('settings')) as object), ...shared.settings }, 'settings'),
      ...shared.channels.map((channel) => transaction.objectStore('channels').add(channel)),
      transaction.objectStore('linkStamps').clear(),
      addLinkChoices(transaction, shared),
    ]);
  });
}

/** How far to move the backup's log numbers so that none is taken. The log is read by number, so older goes first. */
async function freeShift(transaction: WriteTransaction, bundles: WatchBundle[]): Promise<number> {
  const log = transaction.objectStore('log');
  const incoming = bundles.flatMap((bundle) => bundle.log).sort((a, b) => a.seq - b.seq);
  const taken = await log.getAllKeys();
  const isTaken = new Set(taken);
  const [first, last, lowest] = [incoming[0], incoming.at(-1), taken[0]];
  if (!first || !last || lowest === undefined || !incoming.some(({ seq }) => isTaken.has(seq))) return 0;
  const newest = await log.get(taken.at(-1) ?? lowest);
  const isOlder = last.at <= (newest?.at ?? 0);
  return isOlder ? Math.min(lowest, 0) - 1 - last.seq : (await totalsIn(transaction)).lastSeq + 1 - first.seq;
}

function shifted(bundle: WatchBundle, shift: number): WatchBundle {
  if (shift === 0) return bundle;
  const log = bundle.log.map((entry): LogEntry => {
    const seq = entry.seq + shift;
    const changes = entry.changes.map((change, index) => ({ ...change, id: `${seq}-${index}` }));
    return { ...entry, seq, changes, ...(entry.unreadSeq !== undefined && { unreadSeq: seq }) };
  });
  // Lowest values are remembered by log number, and are found again from the log.
  return { ...bundle, log, ruleMemory: bundle.ruleMemory.map(({ lows: _lows, ...memory }) => memory) };
}

async function addLinkChoices(transaction: WriteTransaction, { groups, linkDecisions }: SharedData): Promise<void> {
  const [groupStore, decisionStore] = [transaction.objectStore('groups'), transaction.objectStore('linkDecisions')];
  const decided = new Set(await decisionStore.getAllKeys());
  await Promise.all([
    ...linkDecisions.filter(({ id }) => !decided.has(id)).map((decision) => decisionStore.put(decision)),
    ...groups.map(async (group) => {
      const stored = await groupStore.get(group.name);
      if (!stored) return groupStore.put(group);
      const missing = group.rules.filter((rule) => !stored.rules.some(({ id }) => id === rule.id));
      return groupStore.put({ ...stored, rules: [...stored.rules, ...missing], revision: stored.revision + 1 });
    }),
  ]);
}
