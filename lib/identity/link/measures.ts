import { type Quantity, UNITS } from './vocabulary';

export interface Measure {
  quantity: Quantity | 'size';
  base: string;
  amount: number;
  /** As written, for telling the user. */
  text: string;
}

const SIZE =
  /\b(?:(us|uk|eur?)(?: size)?|size|sz|(?<=\b(?:wo)?mens?))[ :]*(\d\d?(?:\.5)?)(?![\d.]*[\p{L}\d"])(?: (us|uk|eur?)\b(?! ?\d))?/gu;
const SIZE_THEN_SYSTEM = /\b(\d\d?(?:\.5)?) ?(us|uk|eur?)\b/g;
const AMOUNT = /(?<![\p{L}\d.]|\p{L}-)(\d+(?:\.\d+)?)(?:[ -]?(?!w\/)([a-z]+)(?![\p{L}\d])|("|''?))/gu;
const LETTER_SIZES: Record<string, string> = { s: 'small', m: 'medium', l: 'large' };

/** Takes sizes and amounts out of folded text, leaving a comma in the place of each. */
export function takeMeasures(folded: string): { measures: Measure[]; rest: string } {
  const measures: Measure[] = [];
  function size(text: string, digits: string, system = ''): string {
    const amount = Number(digits);
    const base = system === 'uk' ? 'uk' : system.startsWith('eu') || amount > 25 ? 'eu' : 'us';
    measures.push({ quantity: 'size', base, amount, text: text.trim() });
    return ' , ';
  }
  const rest = folded
    .replace(
      /(?:\bsize:? |[,(/–-] |\(|mens )[sml](?=$|[,)]| [-–/(])|(?<=[a-z]{3} )[sml]$/g,
      (text) => text.slice(0, -1) + LETTER_SIZES[text.slice(-1)],
    )
    .replace(/\b(?:pack|set|box) of (\d+)/g, '$1 pack')
    .replace(/(?<=\d)-?in\b(?![ -]\d)/g, ' inch')
    .replace(SIZE, (text, before: string | undefined, digits: string, after?: string) =>
      size(text, digits, before ?? after),
    )
    .replace(SIZE_THEN_SYSTEM, size)
    .replace(AMOUNT, (text, digits: string, name = 'inch') => {
      const unit = UNITS.get(name);
      if (!unit) return text;
      measures.push({ quantity: unit.quantity, base: unit.base, amount: Number(digits) * unit.factor, text });
      return ' , ';
    });
  return { measures, rest };
}

/** Sellers round: 1 TB is 1024 GB, and a 13.3-inch screen is a 13-inch one. Sizes and counts are exact. */
export function sameMeasure(a: Measure, b: Measure): boolean {
  if (a.base !== b.base) return false;
  const [low, high] = a.amount < b.amount ? [a.amount, b.amount] : [b.amount, a.amount];
  if (a.base === 'inch' || a.base === 'mp')
    return low === Math.floor(high) || (high === Math.round(low) && low >= high * 0.98) || low === high;
  return high - low <= high * (a.quantity === 'capacity' ? 0.024 : a.quantity === 'weight' ? 0.005 : 1e-9);
}
