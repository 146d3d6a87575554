import type { Reading } from '@/lib/model/record';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/model/time';

/** How far a server's clock, or the time a page takes to arrive, may put a clock off. */
const CLOCK_ERROR = 2 * MINUTE;
const CLOCK_JITTER = 2 * SECOND;
/** A time printed without its zone is off by a multiple of this, up to the widest zone. */
const ZONE_STEP = 15 * MINUTE;
const WIDEST_ZONE = 14 * HOUR;

function instantOf({ value }: Reading): number {
  return typeof value === 'string' ? Date.parse(value) : Number.NaN;
}

function rangeOf(reading: Reading): [number, number] {
  const instant = instantOf(reading);
  // A day without a zone starts and ends at different instants around the world.
  const isDay = !String(reading.value).includes('T');
  return reading.span ?? (isDay ? [instant - WIDEST_ZONE, instant + DAY + WIDEST_ZONE] : [instant, instant]);
}

/** Whether a relative date and another date may mean the same moment. */
export function mayCoincide(a: Reading, b: Reading): boolean {
  if (!a.span && !b.span) return false;
  const [[aFrom, aTo], [bFrom, bTo]] = [rangeOf(a), rangeOf(b)];
  return aFrom <= bTo && bFrom <= aTo;
}

function precisionOf(...instants: number[]): number {
  return [MINUTE, SECOND].find((unit) => instants.every((instant) => instant % unit === 0)) ?? 0;
}

/** Whether a timestamp gives the time of its own fetch, in some time zone. */
export function tellsFetchTime(reading: Reading): boolean {
  const distance = Math.abs(instantOf(reading) - (reading.readAt ?? Number.NaN));
  const offZone = distance % ZONE_STEP;
  return distance <= WIDEST_ZONE + CLOCK_ERROR && Math.min(offZone, ZONE_STEP - offZone) <= CLOCK_ERROR;
}

/**
 * Whether a timestamp moved only because time passed. `lastSeenAt` is the latest fetch that still showed `before`:
 * one that stood still for longer than its own precision, and then jumped, is data.
 */
export function isClockTick(before: Reading, after: Reading, lastSeenAt: number): boolean {
  if (before.readAt === undefined || after.readAt === undefined) return false;
  const precision = precisionOf(instantOf(before), instantOf(after));
  if (lastSeenAt - before.readAt > precision) return false;
  const drift = instantOf(after) - instantOf(before) - (after.readAt - before.readAt);
  if (Math.abs(drift) > precision + CLOCK_JITTER) return false;
  // Coarse times keep their distance by chance too often, so those must also be the time of the fetch.
  return (
    (tellsFetchTime(after) && tellsFetchTime(before)) ||
    (precision < MINUTE && Math.abs(drift) <= precision + SECOND / 4)
  );
}
