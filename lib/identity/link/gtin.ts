/**
 * The 14-digit form of a GTIN-8, UPC, EAN, ISBN or GTIN-14, or nothing when the check digit is wrong.
 * Lengths in between are codes that lost their leading zeros by being stored as numbers.
 */
export function canonicalGtin(text: string): string | undefined {
  const code = text.replace(/^\D*(?:gtin|ean|isbn)-?(?:8|1[0234])\b/i, '').replace(/[^\dx]|x(?!$)/gi, '');
  if (isIsbn10(code)) return withCheckDigit(`0978${code.slice(0, 9)}`);
  if (!/^\d{8,14}$/.test(code) || /^(\d)\1*$/.test(code)) return undefined;
  const padded = code.padStart(14, '0');
  return withCheckDigit(padded.slice(0, 13)) === padded ? padded : undefined;
}

function withCheckDigit(body: string): string {
  const sum = [...body].reduce((total, digit, index) => total + Number(digit) * (index % 2 ? 1 : 3), 0);
  return body + ((10 - (sum % 10)) % 10);
}

function isIsbn10(code: string): boolean {
  if (code.length !== 10 || /^(\d)\1*$/.test(code)) return false;
  const digits = [...code].map((digit) => (/x/i.test(digit) ? 10 : Number(digit)));
  return digits.reduce((total, digit, index) => total + digit * (10 - index), 0) % 11 === 0;
}
