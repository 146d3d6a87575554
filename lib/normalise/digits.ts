const DIGIT = /\p{Nd}/u;
const FOREIGN = /[^\P{Nd}0-9]|[٫٬，．：／－−＋％＄￥￡￦]/gu;
const SIGNS: Record<string, string> = { '٫': '.', '٬': "'", '−': '-' };

function ascii(character: string): string {
  if (!DIGIT.test(character)) return SIGNS[character] ?? character.normalize('NFKC');
  // Unicode encodes each script's digits in a run from zero to nine.
  const code = character.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** The digits and number signs of any script as ASCII. NFKC would also turn a footnote's `5²` into 52. */
export function asciiDigits(text: string): string {
  return text.replace(FOREIGN, ascii);
}
