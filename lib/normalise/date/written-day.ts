import { languageOf } from '../locale';
import { dayAt, localDayAt, withoutEras } from './calendar';
import { MONTH_MARK, markOf, monthMarker, monthOf } from './months';

export interface DayHints {
  locale: string | undefined;
  /** Whether `03/04/2026` is in March. */
  monthFirst: boolean;
  now: number;
  /** Languages to try when the page's own and English find no date. */
  otherLanguages: string[];
}

export interface WrittenDay {
  /** Midnight UTC. */
  day: number;
  lacks?: 'year' | 'day';
  /** The text without the date. */
  rest: string;
}

type Parts = Partial<Record<'day' | 'month' | 'year' | 'first' | 'second' | 'mark', string>>;

const GAP = String.raw`[^\d\ue001-\ue00c]`;
const DAY = String.raw`(?<!\d)(?<day>[0-3]?\d)(?!\d)`;
const MONTH = `(?<month>${MONTH_MARK})`;
const YEAR = String.raw`(?<!\d)(?<year>[12]\d{3})(?!\d)`;
const SHORT_YEAR = String.raw`(?<year>\d\d)(?![.:]?\d|(?<!['’]\d\d) ?\p{L})`;
/** In `5–7 March` and `March 5–7, 2027` the value is the first day. */
const LAST_DAY = String.raw`(?:\p{L}{0,2}\.? ?[-–] ?[0-3]?\d(?!\d))?`;

const patterns = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(source, 'u'));
const NUMERIC = patterns(
  String.raw`${YEAR} ?(?<mark>[-./]) ?(?<month>[01]?\d) ?\k<mark> ?${DAY}`,
  String.raw`(?<!\d[-./]?)(?<first>[0-3]?\d) ?(?<mark>[-./]) ?(?<second>[0-3]?\d) ?\k<mark> ?(?<year>[12]\d{3}|\d\d)(?!\d)`,
  String.raw`^\D*(?<first>[0-3]?\d)\.? (?<second>[0-3]?\d)\.? ${YEAR}`,
  String.raw`^\s*(?<year>(?:19|20)\d\d) ?(?<month>[01]\d) ?(?<day>[0-3]\d)\s*$`,
);
const NAMED = patterns(
  `${DAY}${LAST_DAY}${GAP}{0,8}${MONTH}${GAP}{0,8}${YEAR}`,
  `${MONTH}${GAP}{0,6}${DAY}${LAST_DAY}${GAP}{1,8}${YEAR}`,
  `${YEAR}${GAP}{0,8}${MONTH}${GAP}{0,4}${DAY}`,
  `${YEAR}${GAP}{1,8}${DAY}${GAP}{0,4}${MONTH}`,
  `${DAY}[-./ ]{0,2}${MONTH}[-./ ,'’]{0,3}${SHORT_YEAR}`,
  `${MONTH}[-./ ]{0,2}${DAY}\\p{L}{0,2}(?:, ?|/| ['’])${SHORT_YEAR}`,
);
const PARTIAL = patterns(
  `${DAY}${LAST_DAY}${GAP}{0,6}${MONTH}`,
  `${MONTH}${GAP}{0,2}${DAY}`,
  `(?<!\\d${GAP}{0,4})${MONTH}${GAP}{0,5}${YEAR}`,
  `${YEAR}${GAP}{0,3}${MONTH}`,
  String.raw`^${YEAR}[-/](?<month>[01]\d)$`,
  String.raw`^(?<month>[01]?\d)[./]${YEAR}$`,
);
const NUMBERED_MONTH = /(?<!\d)([01]?\d) ?[月월]|(?:tháng|thg) ?([01]?\d)(?!\d)/g;
const YEAR_FIRST_LANGUAGES = /^(?:ja|zh|ko|hu)$/;

function fullYear(year: string, now: number): number {
  if (year.length > 2) return Number(year);
  return Number(year) + (2000 + Number(year) > new Date(now).getUTCFullYear() + 30 ? 1900 : 2000);
}

function nearestDay(month: number, day: number, now: number): number | undefined {
  const days = [-1, 0, 1].flatMap((step) => dayAt(new Date(now).getUTCFullYear() + step, month, day) ?? []);
  return days.sort((a, b) => Math.abs(a - now) - Math.abs(b - now))[0];
}

function dayFrom({ day = '1', month = '', year, first, second, mark }: Parts, hints: DayHints): number | undefined {
  const language = languageOf(hints.locale ?? 'en');
  const at = (y: string, m: unknown, d: unknown): number | undefined =>
    localDayAt(language, fullYear(y, hints.now), Number(m), Number(d));
  const monthNumber = /\d/.test(month) ? Number(month) : monthOf(month);
  if (!year) return nearestDay(monthNumber, Number(day), hints.now);
  if (!first) return at(year, monthNumber, day);
  if (year.length === 2 && YEAR_FIRST_LANGUAGES.test(language)) return at(first, second, year);
  const [dayFirst, monthFirst] = [at(year, second, first), at(year, first, second)];
  // Those who put the month first do not write dates with points.
  return hints.monthFirst && mark !== '.' ? (monthFirst ?? dayFirst) : (dayFirst ?? monthFirst);
}

function earliest(text: string, shapes: RegExp[], hints: DayHints): WrittenDay | undefined {
  const matches = shapes.map((shape) => shape.exec(text)).filter((match) => match !== null);
  for (const { groups = {}, index, 0: written } of matches.sort((a, b) => a.index - b.index)) {
    const day = dayFrom(groups, hints);
    if (day === undefined) continue;
    const lacks = groups.year ? !groups.day && !groups.first && 'day' : 'year';
    const lastDay = /^\D*\d\d?\D{0,4}[-–] ?(\d\d?)\D/.exec(written)?.[1];
    const rest = `${text.slice(0, index)} ${lastDay && !groups.mark ? `–${lastDay}` : ''} ${text.slice(index + written.length)}`;
    return { day, rest, ...(lacks && { lacks }) };
  }
  return undefined;
}

/** The first date in lower-case text whose times have been taken out. */
export function findDay(written: string, hints: DayHints): WrittenDay | undefined {
  if (!/\d/.test(written)) return undefined;
  const text = withoutEras(written).replace(NUMBERED_MONTH, (_, before, after) => markOf(Number(before ?? after)));
  const own = [...new Set([languageOf(hints.locale ?? 'en'), 'en'])];
  const inAny = (languages: string[], shapes: RegExp[]): WrittenDay | undefined => {
    for (const language of languages) {
      const found = earliest(monthMarker(language)(text), shapes, hints);
      if (found) return found;
    }
    return undefined;
  };
  if (!/[\p{L}\p{Co}]/u.test(text)) return earliest(text, NUMERIC, hints) ?? earliest(text, PARTIAL, hints);
  const mayBeForeign = /(?<!\d)\d\d?\D{1,20}\d{4}(?!\d)/.test(text);
  return (
    inAny(own, [...NUMERIC, ...NAMED]) ??
    (mayBeForeign ? inAny(hints.otherLanguages, NAMED) : undefined) ??
    inAny(own, PARTIAL)
  );
}
