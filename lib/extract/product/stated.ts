import { amountsIn } from '@/lib/normalise/quantity/amounts';
import { decimalOf, decimalText } from '@/lib/normalise/quantity/decimal';
import { cleanText } from '@/lib/normalise/text';
import type { Availability, Price } from './claim';
import { isNode, textOf } from './json';
import { availabilityIn } from './stock-words';

/** A price from data. Plain numbers are read as written. Zero is what shops state when they have no price. */
export function statedPrice(value: unknown, currency: unknown, locale: string | undefined): Price | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  const shown = isNode(first) && typeof first.shown === 'string' ? cleanText(first.shown) : undefined;
  const text = shown ?? textOf(first) ?? '';
  const isPlain = shown === undefined && /^\d{1,15}(?:\.\d{1,20})?$/.test(text);
  const [read] = isPlain ? [] : amountsIn(text, locale);
  // Rounding undoes the binary error in a computed 19.990000000000002.
  const digits = isPlain ? decimalText(decimalOf(Number(text).toFixed(4))) : read?.amount;
  return digits && Number(digits) > 0 ? { digits, currency: textOf(currency) ?? read?.currency?.shown } : undefined;
}

const TERMS: [RegExp, Availability][] = [
  [/^(?:outofstock|soldout|discontinued|oos|unavailable|notavailable|reserved|false)$/, 'out_of_stock'],
  [/^(?:preorder|presale|backorder(?:ed)?|onbackorder)$/, 'preorder'],
  [/^(?:instock|instoreonly|onlineonly|limitedavailability|lowstock|madetoorder|availablefororder|true)$/, 'in_stock'],
];

/** Reads the terms of schema.org and of product feeds, and the plain words that shops put in their place. */
export function statedAvailability(value: unknown): Availability | undefined {
  const text = typeof value === 'boolean' ? String(value) : (textOf(value) ?? '');
  const term = text.replace(/^.*[/#:]|[\s_-]/g, '').toLowerCase();
  return TERMS.find(([terms]) => terms.test(term))?.[1] ?? availabilityIn(text);
}

/** A barcode number, if its check digit is right. */
export function statedGtin(value: unknown): string | undefined {
  const digits = textOf(value)?.replace(/[ -]/g, '') ?? '';
  if (!/^(?:\d{8}|\d{12,14})$/.test(digits) || Number(digits) === 0) return undefined;
  const sum = [...digits].reverse().reduce((total, digit, place) => total + Number(digit) * (place % 2 ? 3 : 1), 0);
  return sum % 10 === 0 ? digits : undefined;
}

export function statedCode(value: unknown): string | undefined {
  const code = textOf(value)?.replace(/^(?:sku|ref|art|item|mpn|isbn|upc)\.? ?[:#] ?/i, '');
  // Some shops put the model's name here.
  const isName = /\p{L}{4} .* |\p{L}{4} \p{L}{4}/u.test(code ?? '');
  return code && !isName && code.length <= 50 && !/^(?:0|n\/?a|null|none|undefined|-+)$|[{}]|:\/\//i.test(code)
    ? code
    : undefined;
}
