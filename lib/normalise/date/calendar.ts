import { DAY } from '@/lib/model/time';
import { memo } from '../memo';

/** Midnight UTC of a Gregorian date, or nothing if there is no such day. */
export function dayAt(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return year >= 1000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

const persianFormat = memo(
  (calendar: string) => new Intl.DateTimeFormat('en', { calendar, month: 'numeric', day: 'numeric', timeZone: 'UTC' }),
);

/** Intl converts only the other way, so the days around the usual New Year are tried. */
function persianDayAt(year: number, month: number, day: number): number | undefined {
  const intoYear = (month - 1) * 30 + Math.min(month - 1, 6) + day - 1;
  const candidates = [19, 20, 21, 22].map((newYear) => Date.UTC(year + 621, 2, newYear) + intoYear * DAY);
  return candidates.find((candidate) => persianFormat('persian').format(candidate) === `${month}/${day}`);
}

/** Like `dayAt`, for a year as pages in that language count it. */
export function localDayAt(language: string, year: number, month: number, day: number): number | undefined {
  if (language === 'fa' && year < 1500) return persianDayAt(year, month, day);
  return dayAt(language === 'th' && year > 2400 ? year - 543 : year, month, day);
}

const ERAS: Record<string, number> = { 令和: 2018, 平成: 1988, 昭和: 1925, 民國: 1911 };

export function withoutEras(text: string): string {
  return text.replace(
    /(令和|平成|昭和|民國) ?(\d{1,3}|元)/g,
    (_, era, year) => `${(ERAS[era] ?? 0) + (Number(year) || 1)}`,
  );
}
