import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '@/lib/i18n/screens/ui';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/model/time';

/** Making an `Intl` formatter costs more than using it a hundred times, so each is made once, when first needed. */
function dateFormat(options: Intl.DateTimeFormatOptions): (time: number) => string {
  let formatter: Intl.DateTimeFormat | undefined;
  return (time) => {
    formatter ??= new Intl.DateTimeFormat(undefined, options);
    return formatter.format(time);
  };
}

export const formatMoment = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });
export const formatExactMoment = dateFormat({ dateStyle: 'medium', timeStyle: 'medium' });
export const formatClock = dateFormat({ timeStyle: 'short' });
const formatWeekday = dateFormat({ weekday: 'long', month: 'long', day: 'numeric' });
const formatDate = dateFormat({ dateStyle: 'long' });

export function formatDay(time: number, now = Date.now()): string {
  const midnight = (moment: number): number => new Date(moment).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight(now) - midnight(time)) / DAY);
  if (daysAgo === 0) return t('today');
  if (daysAgo === 1) return t('yesterday');
  return daysAgo < 180 ? formatWeekday(time) : formatDate(time);
}

/** In its largest whole unit: "3 hours". */
export function formatDuration(length: number): string {
  if (length >= 1.5 * DAY || length === DAY) return t('days', { count: Math.round(length / DAY) });
  if (length >= 2 * HOUR || length === HOUR) return t('hours', { count: Math.round(length / HOUR) });
  if (length >= MINUTE) return t('minutes', { count: Math.round(length / MINUTE) });
  return t('seconds', { count: Math.round(length / SECOND) });
}

export function formatInterval(length: number): string {
  const unit = ({ [MINUTE]: 'everyMinute', [HOUR]: 'everyHour', [DAY]: 'everyDay' } as const)[length];
  return t(unit ?? 'every', { duration: formatDuration(length) });
}

export function formatRelative(time: number, now = Date.now()): string {
  const distance = Math.abs(now - time);
  if (distance < MINUTE) return t(time > now + SECOND ? 'soon' : 'justNow');
  return t(time > now ? 'ahead' : 'ago', { duration: formatDuration(distance) });
}

/** Renders the component again as time passes. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 30 * SECOND);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** "5 minutes ago" or "in 2 hours", with the exact time on hover. */
export function RelativeTime({ at }: { at: number }): VNode {
  return (
    <time
      dateTime={new Date(at).toISOString()}
      onPointerEnter={({ currentTarget }) => currentTarget.setAttribute('title', formatExactMoment(at))}
    >
      {formatRelative(at, useNow())}
    </time>
  );
}
