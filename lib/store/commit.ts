import type { Change, DetectedChange } from '@/lib/model/change';
import type { Checkpoint } from '@/lib/model/evidence';
import type { Memory } from '@/lib/model/memory';
import type { Notice, Run } from '@/lib/model/run';
import type { Settings } from '@/lib/model/settings';
import type { WatchState } from '@/lib/model/state';
import type { Recipe, StoredWatch, Watch } from '@/lib/model/watch';
import { alertStoreNames } from './alert-stores';
import { write } from './database';
import { addUnread, type LogTotals, putTotals, totalsIn } from './log-totals';
import type { MemoryPart, RecordChunk, WriteTransaction } from './schema';
import { settingsIn } from './settings';

/** Small enough that a timeline reads little more than it shows. */
const CHANGES_PER_ENTRY = 200;

const stores = [
  'watches',
  'states',
  'records',
  'memory',
  'log',
  'runs',
  'checkpoints',
  'meta',
  ...alertStoreNames,
] as const;

/** All that one check writes. */
export interface CheckWrite {
  /** As it was when the check began. */
  watch: StoredWatch;
  state: WatchState;
  at: number;
  /** The run that `state.lastRun` replaced. */
  endedRun?: Run | undefined;
  chunks: RecordChunk[];
  changes: DetectedChange[];
  notices: Notice[];
  memory?: Memory | undefined;
  checkpoint?: Checkpoint['records'] | undefined;
  repaired?: Recipe | undefined;
}

export type QueueAlerts = (
  transaction: WriteTransaction,
  input: { watch: Watch; changes: Change[]; notices: Notice[]; at: number; settings: Settings },
) => Promise<void>;

/**
 * Writes several checks in one transaction, with their alerts. A check whose watch was edited or deleted meanwhile is
 * left out, and gives `false`.
 */
export function commitChecks(checks: CheckWrite[], queueAlerts: QueueAlerts): Promise<boolean[]> {
  return write(stores, async (transaction) => {
    const watches = transaction.objectStore('watches');
    const [totals, settings, current] = await Promise.all([
      totalsIn(transaction),
      settingsIn(transaction),
      Promise.all(checks.map(({ watch }) => watches.get(watch.id))),
    ]);
    const stands = checks.map(
      ({ watch }, index) => current[index]?.revision === watch.revision && current[index].createdAt === watch.createdAt,
    );
    const standing = checks.filter((_, index) => stands[index]);
    const seqBefore = totals.lastSeq;
    await Promise.all(
      standing.flatMap((check) => [
        ...writeState(transaction, check),
        writeLog(transaction, check, totals, (changes) => queueAlerts(transaction, { ...check, changes, settings })),
      ]),
    );
    await Promise.all([
      totals.lastSeq > seqBefore && putTotals(transaction, totals),
      transaction.objectStore('meta').put(checks.at(-1)?.at, 'lastCommitAt'),
    ]);
    return stands;
  });
}

function writeState(transaction: WriteTransaction, check: CheckWrite): unknown[] {
  const { watch, state, at, endedRun, chunks, memory = {}, checkpoint, repaired } = check;
  const watchId = watch.id;
  const records = transaction.objectStore('records');
  return [
    transaction.objectStore('states').put(state),
    endedRun && transaction.objectStore('runs').put(endedRun),
    checkpoint && transaction.objectStore('checkpoints').put({ watchId, at, records: checkpoint }),
    repaired && transaction.objectStore('watches').put({ ...watch, ...repaired }),
    ...chunks.map((chunk) => (chunk.records.length > 0 ? records.put(chunk) : records.delete([watchId, chunk.index]))),
    ...Object.entries(memory).map(([part, value]) =>
      transaction.objectStore('memory').put({ watchId, part, value } as MemoryPart),
    ),
  ];
}

async function writeLog(
  transaction: WriteTransaction,
  { watch, at, changes: detected, notices }: CheckWrite,
  totals: LogTotals,
  queueAlerts: (changes: Change[]) => Promise<void>,
): Promise<void> {
  if (detected.length + notices.length === 0) return;
  const detectedAt = new Date(at).toISOString();
  const entries = Array.from({ length: Math.ceil(detected.length / CHANGES_PER_ENTRY) }, (_, page) => {
    const seq = ++totals.lastSeq;
    const changes = detected
      .slice(page * CHANGES_PER_ENTRY, (page + 1) * CHANGES_PER_ENTRY)
      .map((change, index): Change => ({ id: `${seq}-${index}`, watchId: watch.id, ...change, detectedAt }));
    return { seq, watchId: watch.id, at, changes };
  });
  // The rules decide here which changes stay quiet.
  await queueAlerts(entries.flatMap((entry) => entry.changes));
  await Promise.all(
    entries.map((entry) => {
      const alerting = entry.changes.filter((change) => !change.quiet);
      for (const change of alerting) change.unread = true;
      addUnread(totals, watch.id, alerting.length);
      return transaction.objectStore('log').add({ ...entry, ...(alerting.length > 0 && { unreadSeq: entry.seq }) });
    }),
  );
}

/** Puts off scheduled checks without counting a run. */
export function postpone(watchIds: string[], until: number): Promise<void> {
  return write(['states'], async (transaction) => {
    const states = transaction.objectStore('states');
    const found = await Promise.all(watchIds.map((id) => states.get(id)));
    await Promise.all(found.map((state) => state?.nextDue !== undefined && states.put({ ...state, nextDue: until })));
  });
}
