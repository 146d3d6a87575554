import { isPeriod, type OutboxRow, type Pace } from '@/lib/model/alert';
import type { AlertPreferences } from '@/lib/model/alert-policy';
import { readChannels } from '@/lib/store/channels';
import { changesById } from '@/lib/store/log';
import { handOver, oldestQueued, queuedRows } from '@/lib/store/outbox';
import { readSettings } from '@/lib/store/settings';
import { readWatches } from '@/lib/store/watches';
import { deliveriesFor, type News, type Popup, popupsFor, type Routing } from './route';
import { digestDue, quietUntil } from './timing';

const PACES: Pace[] = ['urgent', 'instant', 'linked', 'hour', 'day', 'week'];

export type ShowPopups = (popups: Popup[], preferences: AlertPreferences) => Promise<void>;

/** Worked out afresh each time, so that a new digest time or time zone also moves what is already waiting. */
function dueAt(pace: Pace, oldest: number, preferences: AlertPreferences, now: number): number {
  if (pace === 'urgent') return now;
  const due = isPeriod(pace) ? Math.max(now, digestDue(pace, oldest, preferences)) : now;
  return quietUntil(due, preferences) ?? due;
}

/** Rows of a watch that has been deleted, and changes that have been, come to nothing. */
async function newsOf(rows: OutboxRow[], preferences: AlertPreferences): Promise<News[]> {
  const checks = rows.filter((row) => 'watchId' in row);
  const [found, logged] = await Promise.all([
    readWatches([...new Set(checks.map(({ watchId }) => watchId))]),
    changesById(checks.flatMap(({ changeIds }) => changeIds)),
  ]);
  const watches = new Map(found.map(({ watch }) => [watch.id, watch]));
  const changeById = new Map(logged.map((change) => [change.id, change]));
  const news: News[] = [];
  for (const { watchId, changeIds, notices, at, pace } of checks) {
    const watch = watches.get(watchId);
    if (!watch) continue;
    const changes = changeIds.flatMap((id) => changeById.get(id) ?? []).filter((change) => change.watchId === watchId);
    news.push({ watch, changes, notices, at, held: pace !== 'urgent' && quietUntil(at, preferences) !== undefined });
  }
  return news;
}

/** When each pace that has rows is due; `now` if it already is. */
export async function outboxTimes(now: number): Promise<Map<Pace, number>> {
  const [oldest, { alerts }] = await Promise.all([oldestQueued(PACES), readSettings()]);
  return new Map(
    PACES.flatMap((pace, index) => {
      const at = oldest[index];
      return at === undefined ? [] : [[pace, dueAt(pace, at, alerts, now)]];
    }),
  );
}

/** Turns the rows of one pace into notifications and deliveries. Returns how many there were. */
export async function dispatch(pace: Pace, now: number, show: ShowPopups, sift: Routing['sift']): Promise<number> {
  const [rows, { alerts: preferences }, channels] = await Promise.all([
    queuedRows(pace),
    readSettings(),
    readChannels(),
  ]);
  // The rows that were due may have gone since the caller looked, leaving only the next digest's.
  if (!rows[0] || dueAt(pace, rows[0].at, preferences, now) > now) return 0;
  const news = await newsOf(rows, preferences);
  const messages = rows.flatMap((row) => ('message' in row ? row.message : []));
  const routing = { pace, channels, noticeChannel: preferences.noticeChannel, now, sift };
  // Shown first: after a kill the same notification takes its own place, where the other order would lose it.
  if (preferences.desktop ?? true) await show(await popupsFor(news, messages, routing), preferences);
  await handOver(rows, await deliveriesFor(news, messages, routing), now);
  return rows.length;
}
