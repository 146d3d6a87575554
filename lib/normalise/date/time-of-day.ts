import { HOUR, MINUTE, SECOND } from '@/lib/model/time';
import { memo } from '../memo';
import { anyOf, WORD_END, WORD_START } from '../phrases';
import { cleanText } from '../text';

export interface TimeOfDay {
  /** Milliseconds from midnight UTC of the date written beside it. A time without a zone is taken as UTC. */
  offset: number;
  zone: string | undefined;
  /** The text without the time. */
  rest: string;
}

/** Hours ahead of UTC. A name with two meanings has its commonest. */
const ZONES: Record<string, number> = Object.fromEntries(
  `z:0 ut:0 utc:0 gmt:0 wet:0 west:1 bst:1 cet:1 mez:1 cest:2 mesz:2 eet:2 sast:2 eest:3 msk:3 мск:3 pkt:5 ist:5.5 wib:7 sgt:8
  hkt:8 awst:8 jst:9 kst:9 acst:9.5 aest:10 acdt:10.5 aedt:11 nzst:12 nzdt:13 brt:-3 adt:-3 ast:-4 edt:-4 est:-5 et:-5 cdt:-5
  cst:-6 ct:-6 mdt:-6 mst:-7 mt:-7 pdt:-7 pst:-8 pt:-8 akdt:-8 akst:-9 hst:-10`
    .split(/\s+/)
    .map((entry) => [entry.split(':')[0], Number(entry.split(':')[1])]),
);
/** These American names cover summer and winter time. */
const SEASONAL = /^[ecmp]t$/;
const ZONE = `(?: ?\\(?(?<zone>${anyOf(Object.keys(ZONES))})${WORD_END}(?! \\p{Ll}{2}))?`;
/** After bare minutes, `-12:00` is more likely the end of a range than an offset. */
const SHIFT = String.raw`(?: ?(?<sign>\+|(?<=[a-z] ?|:\d\d:\d\d(?:\.\d+)? ?)-|-(?=[01]\d[03]0\b))(?<zoneHours>[01]?\d)(?::?(?<zoneMinutes>[0-5]\d))?(?!\d|[./]\d))?`;
const NAMED = new RegExp(`${WORD_START}(?:(noon|midday|midi|mittag|mediodía|полдень)|midnight|minuit)${WORD_END}`, 'u');

const patternsFor = memo((locale: string): { afternoon: Set<string>; clear: RegExp[]; dotted: RegExp } => {
  const format = new Intl.DateTimeFormat(locale, { hour: 'numeric', hour12: true, timeZone: 'UTC' });
  const periodAt = (hour: number): string =>
    cleanText(format.formatToParts(hour * HOUR).find(({ type }) => type === 'dayPeriod')?.value ?? '').toLowerCase();
  const afternoon = new Set([
    'pm',
    'p.m.',
    'p.m',
    'p. m.',
    '下午',
    '晚上',
    '晚',
    '午後',
    '오후',
    'अपराह्न',
    periodAt(15) || 'pm',
  ]);
  const periods = anyOf([...afternoon, 'am', 'a.m.', 'a.m', 'a. m.', '上午', '午前', '오전', periodAt(9) || 'am']);
  const leading = `(?:(?<leading>[上下晚午오][午上前後전후]|晚) ?)?`;
  // In German, the "am" after a time leads to the date.
  const period = ` ?${locale.startsWith('de') ? '(?!am \\d)' : ''}(?<period>${periods})${WORD_END}`;
  const hours = String.raw`(?<hours>[01]?\d|2[0-4])`;
  const minutes = String.raw`(?<minutes>[0-5]\d)`;
  const seconds = String.raw`(?:(?::|[分분] ?)(?<seconds>[0-5]\d(?:\.\d+)?)[秒초]?|[分분])?`;
  const ending = `(?: ?(?:uhr|uur|hrs?|h)${WORD_END})?${ZONE}${SHIFT}`;
  const pattern = (source: string): RegExp => new RegExp(leading + source + ending, 'u');
  return {
    afternoon,
    clear: [
      pattern(`${hours}(?::|h| h |[時时点시] ?)${minutes}${seconds}(?:${period})?`),
      pattern(`(?<![\\d.:/-])${hours}(?:\\.${minutes})?(?:${period}|(?= ?(?:uhr|uur|h)${WORD_END})|[時时点시])`),
    ],
    dotted: pattern(`(?<![\\d.])${hours}\\.${minutes}(?!\\.?\\d)`),
  };
});

/** From the second Sunday of March to the first of November. */
function isAmericanSummer(day: number): boolean {
  const year = new Date(day).getUTCFullYear();
  const sundayFrom = (month: number, date: number): number =>
    Date.UTC(year, month, date + ((7 - new Date(Date.UTC(year, month, date)).getUTCDay()) % 7));
  return day >= sundayFrom(2, 8) && day < sundayFrom(10, 1);
}

/** The instant of a time on the day that begins at `day` in UTC. */
export function instantOn(day: number, { offset, zone }: TimeOfDay): number {
  return day + offset - (zone && SEASONAL.test(zone) && isAmericanSummer(day) ? HOUR : 0);
}

function timeFrom(match: RegExpExecArray, afternoon: Set<string>): TimeOfDay {
  const { hours, minutes = 0, seconds = 0, leading, period = leading, ...place } = match.groups ?? {};
  const { zone, sign, zoneHours = 0, zoneMinutes = 0 } = place;
  const written = Number(hours);
  const hour = period && written <= 12 ? (written % 12) + (afternoon.has(period) ? 12 : 0) : written;
  const shift = (Number(zoneHours) * HOUR + Number(zoneMinutes) * MINUTE) * (sign === '-' ? -1 : 1);
  const ahead = sign ? shift : (ZONES[zone ?? 'z'] ?? 0) * HOUR;
  return {
    offset: hour * HOUR + Number(minutes) * MINUTE + Math.round(Number(seconds) * SECOND) - ahead,
    zone,
    rest: `${match.input.slice(0, match.index)} ${match.input.slice(match.index + match[0].length)}`,
  };
}

/** The first time in lower-case text that cannot be part of a date. */
export function findTime(text: string, locale = 'en'): TimeOfDay | undefined {
  const { afternoon, clear } = patternsFor(locale);
  for (const pattern of clear) {
    const match = pattern.exec(text);
    if (match) return timeFrom(match, afternoon);
  }
  const named = NAMED.exec(text);
  return named ? { offset: named[1] ? 12 * HOUR : 0, zone: undefined, rest: text.replace(NAMED, ' ') } : undefined;
}

/** `14.30`, which is a time only once the date has been taken out. */
export function findDottedTime(text: string, locale = 'en'): TimeOfDay | undefined {
  const { afternoon, dotted } = patternsFor(locale);
  const match = dotted.exec(text);
  return match ? timeFrom(match, afternoon) : undefined;
}
