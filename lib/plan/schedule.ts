import { Cron } from 'croner';
import { HOUR, SECOND } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';

const JITTER = 0.1;
/** Whoever saves a watch usually checks it at once, and that check should be the one that reports the baseline. */
const FIRST_CHECK_DELAY = 10 * SECOND;
const LONGEST_BACK_OFF = 6 * HOUR;

type Schedule = Pick<Watch, 'url' | 'paused' | 'everySeconds' | 'cron' | 'activeHours' | 'timeZone'>;

export interface ScheduleFacts {
  now: number;
  /** Undefined when the watch has yet to be checked as it is now defined. */
  lastCheckAt: number | undefined;
  failures?: number;
  /** When the server asked to be tried again. */
  retryAt?: number | undefined;
  /** From 0 to 1. */
  random?: number;
}

/** When to check next. It counts from the last check, so time asleep costs one catch-up check and no more. */
export function nextDue(watch: Schedule, facts: ScheduleFacts): number | undefined {
  if (watch.paused) return undefined;
  const { now, lastCheckAt, retryAt } = facts;
  if (lastCheckAt === undefined) return now + FIRST_CHECK_DELAY;
  const due = retryAt ?? afterGap(watch, lastCheckAt, facts);
  return due === undefined ? undefined : withinActiveHours(watch, Math.max(due, now));
}

function afterGap(watch: Schedule, last: number, { failures = 0, random = 0.5 }: ScheduleFacts): number | undefined {
  if (watch.cron) return new Cron(watch.cron, { timezone: watch.timeZone }).nextRun(new Date(last))?.getTime();
  const interval = watch.everySeconds * SECOND;
  // The first failure is often a blip, so backing off starts with the second.
  const backedOff = Math.min(interval * 2 ** Math.max(0, failures - 1), LONGEST_BACK_OFF);
  // Jitter only shortens a gap where that keeps it above the shortest interval.
  const spread = interval > 60 * SECOND ? random - 0.5 : random / 2;
  return Math.round(last + Math.max(interval, backedOff) * (1 + JITTER * spread));
}

/** `time` if the watch is active then, or else the next moment when it is. */
export function withinActiveHours({ activeHours, timeZone }: Schedule, time: number): number {
  if (!activeHours) return time;
  const daily = (clock: string, days: string): Cron =>
    new Cron(`${Number(clock.slice(3))} ${Number(clock.slice(0, 2))} * * ${days}`, { timezone: timeZone });
  const opens = daily(activeHours.from, activeHours.days?.join(',') ?? '*');
  const closes = daily(activeHours.to, '*');
  let opening = opens.nextRun(new Date(time - 26 * HOUR));
  while (opening && opening.getTime() <= time) {
    if ((closes.nextRun(opening)?.getTime() ?? 0) > time) return time;
    opening = opens.nextRun(opening);
  }
  return opening?.getTime() ?? time;
}

/** Whether only jitter keeps a watch from being due now. */
export function isDueSoon(watch: Schedule, due: number | undefined, now: number): boolean {
  if (due === undefined || watch.cron || withinActiveHours(watch, now) !== now) return false;
  return due - now <= watch.everySeconds * SECOND * JITTER * 2;
}
