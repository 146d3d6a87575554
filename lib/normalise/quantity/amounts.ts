import { asciiDigits } from '../digits';
import { type Currency, currencyBeginning, currencyEnding } from './currencies';
import { decimalText, negated } from './decimal';
import { type Convention, conventionOf, endsInMinus, numeralsIn } from './numerals';
import { type LetterTest, type Scaled, withScales } from './scales';

/** A number in a text that may be a price. `before` and `after` lie outside its currency signs. */
export interface Amount {
  amount: string;
  currency: Currency | undefined;
  before: string;
  after: string;
  hasCents: boolean;
}

const THREE_DECIMALS = /\b(?:KWD|BHD|OMR|JOD|TND|LYD|KD|DT|BTC)\b|د\.[كبت]|₿/;
const NO_DECIMALS = /\b(?:JPY|KRW|VND|IDR|HUF|CLP|ISK|Rp|Ft)(?![a-z])|[₩₫円원]|\d ?đ/;
/** Shops set the cents apart, as in `35€99`, `$12 99` and `119, 95 €`. */
const SIGN_AS_POINT = /(?<![\p{Sc}\d.,] ?)(\d[\d .,]{0,12}?)(?<![.,]\d\d) ?(€) ?(\d\d)(?! ?[\d%€\p{L}]|[.,]\d)/u;
const SPACED_CENTS =
  /(?<![.,]\d{1,2})(?<=\d)(?: ?(\.) ?(?=\d\d(?:$|[ *\p{Sc}])(?!\d))| ?(,) ?(?=\d\d(?: ?\p{Sc}(?! ?\d)| \p{L}{2,3}\.?$| ?\*?$)))/u;
const RAISED_CENTS = /(?<=^\p{Sc} ?[\d,.]{1,9}) (?=\d\d$)|(?<=^[\d,.]{1,9}) (?=\d\d ?\p{Sc}$)/u;
const CENTS = /^(?: ?¢| cents?\b|(p)$)/;

function conventionFor(text: string, locale: string | undefined): Convention {
  if (NO_DECIMALS.test(text)) return {};
  return THREE_DECIMALS.test(text) ? { '.': 'decimal', ...conventionOf(locale) } : conventionOf(locale);
}

const isScale: LetterTest = (_letter, isSpaced, { before, after }) =>
  !isSpaced || currencyEnding(before) !== undefined || currencyBeginning(after.slice(2)) !== undefined;

function amountOf({ size, written, before, after }: Scaled, locale: string | undefined): Amount {
  const leading = currencyEnding(before, locale);
  const following = currencyBeginning(after, locale);
  // In `2 $10` and `$20 $ 15` the sign belongs to the next number.
  const opensNext = following && (leading ? /^ ?\d/ : /^\d/).test(after.slice(following.length));
  const trailing = opensNext ? undefined : following;
  const outside = before.slice(0, before.length - (leading?.length ?? 0));
  const rest = after.slice(trailing?.length ?? 0);
  const cents = leading || written.length > 2 ? null : CENTS.exec(after);
  const signs = cents
    ? [currencyEnding(cents[1] ? '£' : '$', locale)]
    : [trailing, leading, leading && currencyEnding(outside, locale), trailing && currencyBeginning(rest, locale)];
  const isBracketed = leading && outside === '(' && rest === ')';
  // A shop's `- $45` is the second half of a range.
  const isNegative =
    (endsInMinus(outside) && !outside.endsWith(' ')) || (leading && /[^ ]-$|^\S+ -$/.test(before)) || isBracketed;
  const scaled = cents ? { digits: size.digits, exponent: size.exponent - 2 } : size;
  return {
    amount: decimalText(isNegative ? negated(scaled) : scaled),
    currency: signs.find((sign) => sign && !sign.isShared) ?? signs.find(Boolean),
    before: outside,
    after: rest,
    hasCents: /[.,]\d\d$/.test(written),
  };
}

/** Every number in clean text but its percentages, each with the currency written beside it. */
export function amountsIn(text: string, locale: string | undefined): Amount[] {
  const joined = asciiDigits(text)
    .replace(SIGN_AS_POINT, '$1.$3 $2')
    .replace(SPACED_CENTS, '$1$2')
    .replace(RAISED_CENTS, (gap) => (/[.,]\d\d /.test(text) ? gap : '.'));
  return withScales(numeralsIn(joined), conventionFor(text, locale), isScale)
    .filter(({ after }) => !/^ ?%/.test(after))
    .map((numeral) => amountOf(numeral, locale));
}
