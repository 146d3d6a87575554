import type { FieldType } from '@/lib/model/field';
import { dateReader } from './date';
import { asciiDigits } from './digits';
import { usableLocale } from './locale';
import { amountsIn } from './quantity/amounts';
import { numeralsIn, sizeOf } from './quantity/numerals';
import { unitAt } from './quantity/units';
import { cleanText } from './text';

const LONGEST = 60;
/** A weekday, a month, a zone and a few small words fit in this; a sentence that mentions a date does not. */
const MOST_DATE_WORDS = 6;
const MOST_PRICE_LETTERS = 12;

function isNumber(text: string, locale: string | undefined): boolean {
  const [numeral, another] = numeralsIn(text);
  // Leading zeros and great length mark a code, which arithmetic would spoil.
  if (!numeral || another || /^0\d|\d{13}/.test(numeral.written) || !sizeOf(numeral.written, {})) return false;
  const rest = numeral.after.slice(unitAt(numeral.after, locale)?.length ?? 0);
  return /^[-+<>≤≥~]? ?$/.test(numeral.before) && /^[kKM]?[+*]?$/.test(rest);
}

function isMoney(text: string, locale: string | undefined): boolean {
  const price = amountsIn(text, locale).find(({ currency }) => currency);
  if (!price) return false;
  const letters = (price.before + price.after).match(/\p{L}/gu)?.length ?? 0;
  // "R2D2" and "ALL4" are names.
  return letters <= MOST_PRICE_LETTERS && !/^[A-Z]+-?\d+[\w-]*$/.test(text);
}

function isDate(text: string, locale: string | undefined): boolean {
  const words = text.match(/\p{L}+/gu) ?? [];
  if (words.length > (/\d{4}|\d:\d/.test(text) ? MOST_DATE_WORDS : 4)) return false;
  // A version number, or a label with a date in brackets.
  if (/^v?\d\d?\.\d\.\d\d?$|\p{L}{2} \([\d./-]{6,}\)$/u.test(text)) return false;
  return dateReader({ locale, baseUrl: '', fetchedAt: Date.now() })(text) !== undefined;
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
