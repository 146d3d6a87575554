import { DAY, HOUR, MINUTE, SECOND, WEEK } from '@/lib/model/time';
import { languageOf } from '../locale';
import { memo } from '../memo';
import { phrasesOf } from '../phrases';
import { cleanText } from '../text';

export const UNIT_LENGTHS = {
  second: SECOND,
  minute: MINUTE,
  hour: HOUR,
  day: DAY,
  week: WEEK,
  month: 30.4375 * DAY,
  year: 365.25 * DAY,
};
type Unit = keyof typeof UNIT_LENGTHS;

/** The words before and after an amount of time that place it in the past or future. Either may be empty. */
export interface Frame {
  opening: string;
  closing: string;
  direction: -1 | 1;
}

export interface Wording {
  units: Map<string, Unit>;
  frames: Frame[];
  /** Phrases without a number, such as "yesterday", with how many of which unit they lie ahead. */
  named: Map<string, [count: number, unit: Unit]>;
}

/** What pages write beyond Intl's standard wording. `…` stands for the amount of time. */
const COLLOQUIAL: Record<string, Partial<Record<Unit | 'past' | 'future' | 'now', string>>> = {
  en: {
    future: '… from now',
    now: 'just now|moments ago|a moment ago',
    second: 's|sec|secs',
    minute: 'm|min|mins',
    hour: 'h|hr|hrs',
    day: 'd',
    week: 'w|wk|wks',
    month: 'mo|mos|mth|mths',
    year: 'y|yr|yrs',
  },
  de: { now: 'gerade eben|soeben|vor kurzem', minute: 'min', hour: 'std|h' },
  fr: { now: 'à l’instant', minute: 'mn' },
  es: { now: 'ahora mismo|justo ahora|hace un momento' },
  pt: { past: '… atrás|faz …', now: 'agora mesmo|agora há pouco' },
  it: { now: 'poco fa|proprio ora' },
  nl: { now: 'zojuist|zonet', hour: 'uren' },
  sv: { past: '… sedan', now: 'nyss' },
  nb: { past: '… siden' },
  no: { past: '… siden' },
  da: { past: '… siden' },
  pl: { now: 'przed chwilą' },
  ru: { now: 'только что' },
  uk: { now: 'щойно' },
  tr: { now: 'az önce' },
  id: { past: '… lalu', now: 'baru saja' },
  ar: { past: 'منذ …' },
  ja: { now: 'たった今', month: 'ヶ月|ヵ月|カ月' },
  zh: { now: '刚刚|剛剛' },
  ko: { now: '방금 전|방금' },
};
/** These reach every plural form. */
const COUNTS = [1, 2, 3, 5, 11, 21];
const UNITS = Object.keys(UNIT_LENGTHS) as Unit[];

export const plainly = (text: string): string => cleanText(text).toLowerCase().replaceAll("'", '’');

function sharedEnd(texts: string[]): string {
  const [first = ''] = texts;
  let start = first.length;
  while (start > 0 && texts.every((text) => text.endsWith(first.slice(start - 1)))) start--;
  const shared = first.slice(start);
  // Where words are spaced, the "s" that ends every plural is no word.
  return /^[\p{sc=Han}\p{sc=Thai}]/u.test(shared) ? shared : shared.replace(/^\S*/, '').trim();
}

function learn(wording: Wording, format: Intl.RelativeTimeFormat, direction: -1 | 1): void {
  const samples = UNITS.flatMap((unit) =>
    COUNTS.flatMap((count) => {
      const phrase = plainly(format.format(count * direction, unit));
      const [before = '', after] = phrase.split(/\p{Nd}+/u);
      if (after === undefined) wording.named.set(phrase, [count * direction, unit]);
      return after?.trim() ? [{ unit, before: before.trim(), after: after.trim() }] : [];
    }),
  );
  const closing = sharedEnd(samples.map(({ after }) => after));
  for (const { unit, before, after } of samples) {
    if (!/\p{L}/u.test(before + closing)) continue;
    wording.units.set(after.slice(0, after.length - closing.length).replace(/[. ]+$/, ''), unit);
    wording.frames.push({ opening: before, closing, direction });
  }
}

/** How a language says "3 hours ago" and "in 2 days", learned from Intl. */
export const wordingOf = memo((locale: string): Wording => {
  const wording: Wording = { units: new Map(), frames: [], named: new Map() };
  for (const style of ['short', 'long'] as const) {
    const format = new Intl.RelativeTimeFormat(locale, { style });
    for (const direction of [-1, 1] as const) learn(wording, format, direction);
  }
  const idiomatic = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  for (const unit of ['day', 'week', 'month', 'year'] as const) {
    for (const count of unit === 'day' ? [-2, -1, 0, 1, 2] : [-1, 1]) {
      const phrase = plainly(idiomatic.format(count, unit));
      if (!/\p{Nd}/u.test(phrase)) wording.named.set(phrase, [count, unit]);
    }
  }
  for (const [kind, list] of Object.entries(COLLOQUIAL[languageOf(locale)] ?? {})) {
    for (const phrase of phrasesOf(list)) {
      const [opening = '', closing] = phrase.split(/ ?… ?/);
      if (closing !== undefined) wording.frames.push({ opening, closing, direction: kind === 'past' ? -1 : 1 });
      else if (kind === 'now') wording.named.set(phrase, [0, 'minute']);
      else wording.units.set(phrase, kind as Unit);
    }
  }
  wording.units.delete('');
  return wording;
});
