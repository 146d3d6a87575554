import { DAY, MINUTE, SECOND } from '@/lib/model/time';
import { languagesFor } from './ages';
import { dayAt } from './date/calendar';
import { COMMON_LANGUAGES } from './date/months';
import { findRelative, type Relative } from './date/relative';
import { findDottedTime, findTime, instantOn, type TimeOfDay } from './date/time-of-day';
import { type DayHints, findDay } from './date/written-day';
import { asciiDigits } from './digits';
import { languageOf, regionOf } from './locale';
import { memo } from './memo';
import type { Meaning, Reader, ReadingContext } from './reader';

const ISO = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[-+]\d\d:\d\d)?)?$/;
/** Seconds or milliseconds since 1970, from 2001 on. */
const TIMESTAMP = /^(?:\/Date\()?([1-4]\d{9})(\d{3}|\.\d+)?(?:\)\/)?$/;
const DAY_FIRST_HOST =
  /^https?:\/\/[^/]+\.(?:uk|ie|au|nz|in|za|sg|eu|de|fr|nl|it|es|ch|at|be|se|no|dk|fi|pl|br)(?:[:/]|$)/;
const EUROPEAN_ZONE = /^(?:gmt|bst|[cew]es?t)$/;
const FURTHER_DATE = /–\d|\d[:./-]\d|\d ?[ap]\.?m\b|\d\D{0,4}\p{Co}|\p{Co} ?\d/u;
const LONGEST = 300;
/** A page's words are a little older than the fetch. */
const LAG = 30 * SECOND;

const iso = (instant: number): string => new Date(instant).toISOString();

function machineDate(text: string): Meaning | undefined {
  const [, year, month, day, time, zone = 'Z'] = ISO.exec(text) ?? [];
  if (year) {
    const instant = Date.parse(`${year}-${month}-${day}T${time ?? '00:00'}${zone}`);
    if (Number.isNaN(instant) || dayAt(Number(year), Number(month), Number(day)) === undefined) return undefined;
    return { value: time ? iso(instant) : text };
  }
  const [, seconds, fraction = ''] = TIMESTAMP.exec(text) ?? [];
  if (seconds) return { value: iso(Math.round(Number(`${seconds}.${fraction.replace('.', '')}`) * SECOND)) };
  return /^(?:1[5-9]|2[01])\d\d$/.test(text) ? { value: text } : undefined;
}

/** Sites round "2 hours ago" down or to the nearest, so it may be anything from 1½ hours to 3. */
function relativeDate({ distance, precision, slack, isNamed }: Relative, now: number): Meaning {
  const size = Math.abs(distance);
  // Shortly after midnight, a few hours ago is already yesterday.
  const nearest = size - precision * (isNamed && distance < 0 ? 0.75 : 0.5);
  const farthest = size + Math.max(precision * slack, MINUTE);
  const lag = precision < DAY ? LAG : -SECOND;
  const span: [number, number] =
    distance > 0 ? [now + nearest - lag, now + farthest + lag] : [now - farthest - lag, now - nearest + lag];
  return { value: iso(Math.round(now + distance)), span };
}

/** In "Yesterday 10:32" the time is exact, but the day is the site's, whose zone is unknown. So the time is compared. */
function namedDayAt({ distance }: Relative, time: TimeOfDay, now: number): Meaning {
  const instant = instantOn(Math.floor((now + distance) / DAY) * DAY, time);
  const compared = `${distance > 0 ? 'coming' : 'past'} ${iso(instant).slice(11)}`;
  return { value: iso(instant), compared, span: [instant, instant] };
}

function writtenDate(text: string, hints: DayHints, locale: string | undefined): Meaning | undefined {
  const clear = findTime(text, locale);
  const isEuropean = EUROPEAN_ZONE.test(clear?.zone ?? '') && !(locale && regionOf(locale));
  const found = findDay(clear?.rest ?? text, { ...hints, monthFirst: hints.monthFirst && !isEuropean });
  if (!found) return undefined;
  const time = found.lacks === 'day' ? undefined : (clear ?? findDottedTime(found.rest, locale));
  const value = time ? iso(instantOn(found.day, time)) : iso(found.day).slice(0, found.lacks === 'day' ? 7 : 10);
  const rest = clear ? found.rest : (time ?? found).rest;
  const others = rest.match(/[\d\p{Co}]+/gu);
  // The end of a range or a second date must not change unnoticed.
  if (others && FURTHER_DATE.test(rest)) return { value, compared: [value, ...others].join(' ') };
  if (found.lacks !== 'year') return { value };
  // The year is a guess that moves with the calendar. The span lets the page add it later without a change.
  const instant = Date.parse(value);
  return { value, compared: value.slice(4), span: [instant, instant] };
}

function putsMonthFirst({ locale, baseUrl }: ReadingContext): boolean {
  const region = locale && regionOf(locale);
  if (region) return region === 'US' || region === 'PH';
  return languageOf(locale ?? 'en') === 'en' && !DAY_FIRST_HOST.test(baseUrl);
}

/** The context's locale must be usable. */
export function dateReader(context: ReadingContext, otherLanguages = COMMON_LANGUAGES): Reader {
  const { locale, fetchedAt: now } = context;
  const hints = { locale, now, otherLanguages, monthFirst: putsMonthFirst(context) };

  function read(written: string): Meaning | undefined {
    const text = asciiDigits(written)
      .toLowerCase()
      .replaceAll('\u0307', '')
      .replace(/(?<=\d)t(?=\d\d:)/, ' ');
    const absolute = writtenDate(text, hints, locale);
    if (absolute) return absolute;
    for (const language of languagesFor(text, locale)) {
      const relative = findRelative(text === 'now' ? 'just now' : text, language);
      if (!relative) continue;
      const time = relative.isNamed && relative.precision === DAY && findTime(text, locale);
      return time ? namedDayAt(relative, time, now) : relativeDate(relative, now);
    }
    return undefined;
  }

  const known = memo(read);
  return (text) => machineDate(text) ?? (text.length > LONGEST ? undefined : known(text));
}
