import { isPeriod, type OutboxRow, type Pace } from '@/lib/model/alert';
import type { AlertPreferences } from '@/lib/model/alert-policy';
import { readChannels } from '@/lib/store/alerts/channels';
import { handOver, oldestQueued, queuedRows } from '@/lib/store/alerts/outbox';
import { changesById } from '@/lib/store/log';
import { readSettings } from '@/lib/store/settings';
import { readWatches } from '@/lib/store/watches';
import { digestDue, quietUntil } from '../timing';
import { deliveriesFor, type News, type Popup, popupsFor, type Routing, SHOWN_IN_BURST } from './route';

const PACES: Pace[] = ['urgent', 'instant', 'linked', 'hour', 'day', 'week'];

export type ShowPopups = (popups: Popup[], more: number, preferences: AlertPreferences) => Promise<void>;

/** Worked out afresh each time, so that a new digest time or time zone also moves what is already waiting. */
function dueAt(pace: Pace, oldest: number, preferences: AlertPreferences, now: number): number {
  if (pace === 'urgent') return now;
  const due = isPeriod(pace) ? Math.max(now, digestDue(pace, oldest, preferences)) : now;
  return quietUntil(due, preferences) ?? due;
}

/**
 * Loads what the rows refer to; those of a deleted watch come to nothing. Past the first few, rows that are bound for
 * the desktop alone are only counted, which spares a large sweep the reading of all its changes.
 */
async function newsOf(rows: OutboxRow[], preferences: AlertPreferences): Promise<{ news: News[]; counted: number }> {
  const checks = rows.filter((row) => 'watchId' in row);
  const found = await readWatches([...new Set(checks.map(({ watchId }) => watchId))]);
  const watches = new Map(found.map(({ watch }) => [watch.id, watch]));
  let desktopOnly = 0;
  const wanted = checks.flatMap((row) => {
    const watch = watches.get(row.watchId);
    if (!watch) return [];
    const held = row.pace !== 'urgent' && quietUntil(row.at, preferences) !== undefined;
    const isPlain = row.pace === 'instant' && !held && row.notices.length + watch.channels.length === 0;
    return isPlain && ++desktopOnly > SHOWN_IN_BURST ? [] : { ...row, watch, held };
  });
  const logged = await changesById(wanted.flatMap(({ changeIds }) => changeIds));
  const changeById = new Map(logged.map((change) => [change.id, change]));
  const news = wanted.map(({ watch, changeIds, notices, at, held }) => {
    const changes = changeIds.flatMap((id) => changeById.get(id) ?? []).filter(({ watchId }) => watchId === watch.id);
    return { watch, changes, notices, at, held };
  });
  return { news, counted: Math.max(0, desktopOnly - SHOWN_IN_BURST) };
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
  const { news, counted } = await newsOf(rows, preferences);
  const messages = rows.flatMap((row) => ('message' in row ? row.message : []));
  const routing = { pace, channels, noticeChannel: preferences.noticeChannel, now, sift };
  // Shown first: after a kill the same notification takes its own place, where the other order would lose it.
  if (preferences.desktop ?? true) await show(await popupsFor(news, messages, routing), counted, preferences);
  await handOver(rows, await deliveriesFor(news, messages, routing), now);
  return rows.length;
}
