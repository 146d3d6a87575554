import { Cron } from 'croner';
import type { AlertPreferences, Period } from '@/lib/model/alert-policy';
import { HOUR } from '@/lib/model/time';

export const defaultDigest = { time: '08:00', day: 1 } as const;

/** The first moment after `after` when the clocks of the zone show `clock`. */
function nextTime(clock: string, day: number | '*', after: number, timezone?: string): number {
  const cron = new Cron(`${Number(clock.slice(3))} ${Number(clock.slice(0, 2))} * * ${day}`, { timezone });
  return cron.nextRun(new Date(after))?.getTime() ?? after;
}

/** When the digest that holds a change made at `at` is due. */
export function digestDue(period: Period, at: number, preferences: AlertPreferences): number {
  if (period === 'hour') return (Math.floor(at / HOUR) + 1) * HOUR;
  const { digestTime = defaultDigest.time, digestDay = defaultDigest.day, timeZone } = preferences;
  return nextTime(digestTime, period === 'week' ? digestDay : '*', at, timeZone);
}

/** When quiet hours end, or undefined when `at` is not within them. */
export function quietUntil(at: number, { quietHours, timeZone }: AlertPreferences): number | undefined {
  if (!quietHours) return undefined;
  const end = nextTime(quietHours.to, '*', at, timeZone);
  return end < nextTime(quietHours.from, '*', at, timeZone) ? end : undefined;
}

export function earliest(times: (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}
