import type { FieldType } from '@/lib/model/field';
import { dateReader } from './date';
import { asciiDigits } from './digits';
import { usableLocale } from './locale';
import { amountsIn } from './quantity/amounts';
import { numeralsIn, sizeOf } from './quantity/numerals';
import { unitAt } from './quantity/units';
import { cleanText } from './text';

const LONGEST = 60;
/** Words that may stand in a date's cell. With more, the text is a sentence that mentions a date. */
const MOST_WORDS = { withTime: 6, withYear: 3, relative: 3, other: 1 };
const MOST_PRICE_LETTERS = 12;

function isNumber(text: string, locale: string | undefined): boolean {
  const [numeral, another] = numeralsIn(text);
  // Leading zeros and great length mark a code, which arithmetic would spoil.
  if (!numeral || another || /^0\d|\d{13}/.test(numeral.written) || !sizeOf(numeral.written, {})) return false;
  const rest = numeral.after.slice(unitAt(numeral.after, locale)?.length ?? 0);
  return /^[-+<>≤≥~]? ?$/.test(numeral.before) && /^[kKM]?[+*]?$/.test(rest) && !/^[A-J]$/.test(numeral.after);
}

function isMoney(text: string, locale: string | undefined): boolean {
  const price = amountsIn(text, locale).find(({ currency }) => currency);
  if (!price) return false;
  const letters = (price.before + price.after).match(/\p{L}/gu)?.length ?? 0;
  // "R2D2" and "TOP 10" are names, though R and TOP are also currencies.
  return (
    letters <= MOST_PRICE_LETTERS && !/^[A-Z]+-?\d+[\w-]*$|^(?:TOP|ALL|CUP|PEN|MAD|SOS|BOB|GEL|AMD|PHP) \d+$/.test(text)
  );
}

function isDate(text: string, locale: string | undefined): boolean {
  // A version number, or a label with a date in brackets.
  if (/^v?\d\d?\.\d\.\d\d?$|\p{L}{2} \([\d./-]{6,}\)$/u.test(text)) return false;
  // Learning every language's months would make the picker stutter.
  const date = dateReader({ locale, baseUrl: '', fetchedAt: Date.now() }, ['de', 'fr', 'es'])(text);
  if (!date) return false;
  const words = text.match(/(?<![\d\p{L}])\p{L}{3,}/gu)?.length ?? 0;
  if (/\d:\d/.test(text)) return words <= MOST_WORDS.withTime;
  if (/\d{4}/.test(text)) return words <= MOST_WORDS.withYear;
  return words <= (date.compared ? MOST_WORDS.other : MOST_WORDS.relative);
}

/** The type that a cell's text appears to have. In doubt it is text, which loses nothing. */
export function guessType(written: string, declaredLocale?: string): FieldType {
  const text = asciiDigits(cleanText(written));
  if (/^https?:\/\/\S+$/.test(text)) return 'url';
  if (text.length > LONGEST || !/\d|^(?:yesterday|today)$/i.test(text)) return 'text';
  const locale = usableLocale(declaredLocale);
  if (/^\d+$/.test(text)) return isNumber(text, locale) ? 'number' : 'text';
  if (isNumber(text, locale) && !text.endsWith('Ft')) return 'number';
  if (isMoney(text, locale)) return 'money';
  return isDate(text, locale) ? 'date' : 'text';
}
