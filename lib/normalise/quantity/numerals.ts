import { memo } from '../memo';
import { type Decimal, decimalOf } from './decimal';

/** A run of digits and separators, not yet understood. */
export interface Numeral {
  written: string;
  /** The text just before it, and all of the text after it. */
  before: string;
  after: string;
  start: number;
  end: number;
}

/** What a mark means when it stands alone before exactly three digits, as in `1.015`. */
export type Convention = Partial<Record<string, 'decimal' | 'group'>>;

const NUMERAL =
  /[1-9]\d{0,2}(?:(?: \d\d)* \d{3}(?=[.,]\d)|(?: \d{3}(?!\d))+)(?:[.,]\d+)?|\d+(?:[.,'’]\d+)*|(?<![\p{L}\p{N}]\.?)\.\d+(?![.,]?\d)/gu;
/** Threes, India's twos before a three, or China's fours. */
const GROUPED = /^[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d\d)+_\d{3})$|^[1-9]\d{0,3}(?:_\d{4}){2,}$/;
const MOST_NUMERALS = 20;
const MOST_DIGITS = 100;
const CONTEXT = 24;

export function numeralsIn(text: string): Numeral[] {
  const numerals: Numeral[] = [];
  for (const { 0: written, index: start } of text.matchAll(NUMERAL)) {
    const end = start + written.length;
    numerals.push({
      written,
      start,
      end,
      before: text.slice(Math.max(0, start - CONTEXT), start),
      after: text.slice(end),
    });
    if (numerals.length === MOST_NUMERALS) break;
  }
  return numerals;
}

export const conventionOf = memo((locale: string | undefined): Convention => {
  if (!locale) return {};
  const parts = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).formatToParts(1234567.5);
  const marks = parts.filter(({ type }) => type === 'decimal' || type === 'group');
  return Object.fromEntries(marks.map(({ type, value }) => [value, type as 'decimal' | 'group']));
});

/** The numeral's size. The convention is asked only when the numeral itself leaves a doubt. */
export function sizeOf(written: string, convention: Convention): Decimal | undefined {
  if (written.length > MOST_DIGITS) return undefined;
  const [, whole = written, mark, fraction = ''] = /^(.*)([.,])(\d+)$/.exec(written) ?? [];
  const isDoubtful = fraction.length === 3 && /^[1-9]\d{0,2}$/.test(whole);
  const isDecimal =
    mark && (isDoubtful ? convention[mark] === 'decimal' : fraction.length < 3 || !whole.includes(mark));
  const groups = (isDecimal ? whole : written).replace(/\D/g, '_');
  if (groups.includes('_') && !GROUPED.test(groups)) return undefined;
  return decimalOf(`${groups.replaceAll('_', '') || 0}.${isDecimal ? fraction : ''}`);
}

/** A dash after a word or between spaces is punctuation, not a sign. */
export function endsInMinus(before: string): boolean {
  return /^[-–] ?$|[\s(:=<>≤≥~][-–]$/.test(before);
}

export const RANGE_GAP = /^ ?(?:[-–—~〜～…]|\.\.\.?|to|bis|à|a|al|até|tot|till?|do|до|至|到) ?-?$/i;
