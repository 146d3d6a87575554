/** An exact decimal: `digits` × 10 ^ `exponent`. */
export interface Decimal {
  digits: bigint;
  exponent: number;
}

/** A number as JSON and machine attributes write it. The exponent is bounded, because it is written out in full. */
export const MACHINE_NUMBER = /^[-+]?(?:\d{1,400}(?:\.\d{0,400})?|\.\d{1,400})(?:e[-+]?\d{1,3})?$/i;

export function decimalOf(machineNumber: string): Decimal {
  const [mantissa = '', power = '0'] = machineNumber.split(/e/i);
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}

export function times(a: Decimal, b: Decimal): Decimal {
  return { digits: a.digits * b.digits, exponent: a.exponent + b.exponent };
}

export function plus(a: Decimal, b: Decimal): Decimal {
  const exponent = Math.min(a.exponent, b.exponent);
  const aligned = (term: Decimal): bigint => term.digits * 10n ** BigInt(term.exponent - exponent);
  return { digits: aligned(a) + aligned(b), exponent };
}

export function negated({ digits, exponent }: Decimal): Decimal {
  return { digits: -digits, exponent };
}

/** Without grouping, exponent or trailing zeros. */
export function decimalText({ digits, exponent }: Decimal): string {
  if (digits < 0n) return `-${decimalText({ digits: -digits, exponent })}`;
  if (exponent >= 0) return String(digits * 10n ** BigInt(exponent));
  const padded = String(digits).padStart(1 - exponent, '0');
  const fraction = padded.slice(exponent).replace(/0+$/, '');
  return padded.slice(0, exponent) + (fraction && `.${fraction}`);
}
