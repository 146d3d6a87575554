import { asciiDigits } from './digits';
import { currencyBeginning, currencyEnding } from './quantity/currencies';
import { type Decimal, decimalOf, decimalText, negated, plus, times } from './quantity/decimal';
import { type Convention, conventionOf, endsInMinus, numeralsIn, RANGE_GAP } from './quantity/numerals';
import { type LetterTest, type Scaled, withScales } from './quantity/scales';
import { rateAt, unitAt } from './quantity/units';
import type { Meaning, Reader } from './reader';

const PLAIN = /^(?:0|-?[1-9]\d{0,10})(?:\.\d\d?)?$/;
const BOUNDS: [RegExp, string][] = [
  [/(?:≤|<=|\bup to|\bat most|\bbis zu) ?-?$/i, '≤'],
  [/(?:≥|>=|\bat least|\bmindestens) ?-?$/i, '≥'],
  [/(?:<|\b(?:less|fewer) than|\bunder|\bbelow|\bweniger als|\bmoins de|\bmenos de) ?-?$/i, '<'],
  [/(?:>|\bmore than|\bover|\babove|\bmehr als|\bplus de|\bmás de) ?-?$/i, '>'],
];
/** What makes two numbers one figure, as in `3/5`, `3 of 10`, `10:30` and `2 x 500`. */
const JOINT = /^(?::| ?[/x×±] ?| (?:of|out of|von|sur|de|di|из) )$/;
const FRACTIONS: Record<string, string> = { '¼': '.25', '½': '.5', '¾': '.75' };

const isScale: LetterTest = (letter, isSpaced, { before }) =>
  letter === 'm' ? currencyEnding(before) !== undefined : letter !== 'B' || !isSpaced;

/** A JSON number holds about 15 digits, so beyond those the exact digits are compared. */
function numberOf(size: Decimal, compared = decimalText(size)): Meaning | undefined {
  const exact = decimalText(size);
  const value = Number(exact);
  if (!Number.isFinite(value)) return undefined;
  return compared === exact && exact.length <= 15 ? { value } : { value, compared };
}

export function machineNumber(digits: string): Meaning | undefined {
  return PLAIN.test(digits) ? { value: Number(digits) } : numberOf(decimalOf(digits));
}

function signed({ size, before }: Scaled): Decimal {
  return endsInMinus(before.replace(/\p{Sc}/u, '')) ? negated(size) : size;
}

/** The first number as a quantity in base units, with the numbers that continue it: `1 h 30 min`, `5–7 days`. */
function quantityOf([first, ...others]: Scaled[], text: string, locale: string | undefined): string {
  if (!first) return '';
  const unit = unitAt(first.after, locale);
  let total = unit ? times(signed(first), unit.factor) : signed(first);
  let end = first.end + (unit?.length ?? 0);
  let [next] = others;
  while (unit && next && /^\.?,?(?: and)? ?$/.test(text.slice(end, next.start))) {
    const part = unitAt(next.after, locale);
    if (part?.base !== unit.base) break;
    total = plus(total, times(next.size, part.factor));
    end = next.end + part.length;
    others.shift();
    [next] = others;
  }
  const currency = currencyEnding(first.before, locale) ?? currencyBeginning(first.after, locale);
  const own = decimalText(total) + (unit?.base ?? currency?.likely ?? '') + rateAt(text.slice(end), locale);
  const gap = text.slice(end, next?.start ?? end).replace(/\p{Sc}/gu, '');
  const joint = RANGE_GAP.test(gap) ? '–' : JOINT.exec(gap)?.[0].trim();
  return joint ? own + joint + quantityOf(others, text, locale) : own;
}

function boundOf({ before, after }: Scaled): string {
  if (after.startsWith('+')) return '≥';
  // Accounts bracket a loss and shops a count, so the sign is unknown, but losing the brackets is a change.
  if (before === '(' && after === ')') return '()';
  return BOUNDS.find(([pattern]) => pattern.test(before))?.[1] ?? '';
}

export function numberReader(locale: string | undefined): Reader {
  let convention: Convention | undefined;
  return (written) => {
    if (PLAIN.test(written)) return { value: Number(written) };
    convention ??= { '.': 'decimal', ...conventionOf(locale) };
    const text = asciiDigits(written).replace(/ ?([¼½¾])/, (_, sign) => FRACTIONS[sign] ?? '');
    const numerals = withScales(numeralsIn(text), convention, isScale);
    // In `Q3: 42` and `COVID-19 cases: 42` the first digits are part of a name.
    const standing = numerals.findIndex(({ before }) => !/[A-Za-z]-?$/.test(before));
    const figure = numerals.slice(Math.max(0, standing));
    const [first] = figure;
    return first && numberOf(signed(first), boundOf(first) + quantityOf(figure, text, locale));
  };
}
