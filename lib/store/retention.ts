import type { Settings } from '@/lib/model/settings';
import { DAY } from '@/lib/model/time';
import { database, write } from './database';
import { addUnread, putTotals, totalsIn } from './log-totals';
import type { WriteTransaction } from './schema';

const RUN_LOG_DAYS = 90;

/** Whether a pass is due: the last one is `gap` old, or had other settings. If so, it is noted as begun. */
export async function claimRetention(settings: Settings, now: number, gap: number): Promise<boolean> {
  const { evidenceDays, evidenceMegabytes, historyDays } = settings;
  const pass = [Math.floor(now / gap), evidenceDays, evidenceMegabytes, historyDays].join();
  const connection = await database();
  if ((await connection.get('meta', 'retentionPass')) === pass) return false;
  await connection.put('meta', pass, 'retentionPass');
  return true;
}

/** Deletes what the settings no longer keep. */
export function applyRetention(settings: Settings, now: number): Promise<void> {
  return write(['evidence', 'log', 'runs', 'checkpoints', 'meta'], async (transaction) => {
    await expireEvidence(transaction, settings, now);
    await expireRuns(transaction, now - RUN_LOG_DAYS * DAY);
    if (settings.historyDays > 0) await expireHistory(transaction, now - settings.historyDays * DAY);
  });
}

async function expireEvidence(transaction: WriteTransaction, settings: Settings, now: number): Promise<void> {
  const store = transaction.objectStore('evidence');
  let room = settings.evidenceMegabytes * 1_000_000;
  const expired = (await store.index('at').getAll()).reverse().filter(({ pinned, gzip, at }) => {
    if (pinned) return false;
    room -= gzip.size;
    return room < 0 || at < now - settings.evidenceDays * DAY;
  });
  await Promise.all(expired.map(({ watchId, at }) => store.delete([watchId, at])));
}

async function expireRuns(transaction: WriteTransaction, before: number): Promise<void> {
  const store = transaction.objectStore('runs');
  const keys = (await store.getAllKeys()).filter(([, firstAt]) => firstAt < before);
  const runs = await Promise.all(keys.map((key) => store.get(key)));
  await Promise.all(runs.map((run) => run && run.at < before && store.delete([run.watchId, run.firstAt])));
}

async function expireHistory(transaction: WriteTransaction, before: number): Promise<void> {
  const totals = await totalsIn(transaction);
  for await (const cursor of transaction.objectStore('log')) {
    const { at, watchId, changes } = cursor.value;
    if (at >= before) break;
    addUnread(totals, watchId, -changes.filter((change) => change.unread).length);
    await cursor.delete();
  }
  await putTotals(transaction, totals);
  const checkpoints = transaction.objectStore('checkpoints');
  const expired = (await checkpoints.getAllKeys()).filter(([, at]) => at < before);
  await Promise.all(expired.map((key) => checkpoints.delete(key)));
}
