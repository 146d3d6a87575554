import { anyOf, phrasesOf, WORD_END } from '../phrases';
import { type Decimal, plus } from './decimal';
import { type Convention, type Numeral, sizeOf } from './numerals';

const WORDS: Record<number, string> = {
  3: 'thousand|tsd|tausend|mille|mila|tys|tis|тыс|тис|nghìn|ngàn|ribu|rb|千|천',
  4: '万|萬|만',
  5: 'lakh|lakhs|lac|lacs|लाख',
  6: `million|millions|millionen|mio|mill|mn|mln|millón|millones|milhão|milhões|milione|milioni|miljoen|miljoner|milyon
    млн|triệu|juta|jt|百万`,
  7: 'crore|crores|करोड़|千万',
  8: '億|亿|억',
  9: 'billion|billions|bn|mrd|mld|milliard|milliards|milliarde|milliarden|miliardi|miljard|bilhão|bilhões|млрд|tỷ|miliar',
  12: 'trillion|trillions|tn|трлн|兆|조',
};
const POWERS = new Map(
  Object.entries(WORDS).flatMap(([power, words]) => phrasesOf(words).map((word) => [word, Number(power)] as const)),
);
const WORD = new RegExp(`^ ?(${anyOf(POWERS.keys())})${WORD_END}(?![克米瓦卡])\\.?`, 'iu');
const LETTER = /^( ?)([kKmMB])(?![\p{L}\d²³/])/u;
const LETTER_POWERS: Record<string, number> = { k: 3, K: 3, m: 6, M: 6, B: 9 };
const EXPONENT = /^(?:[eE]| ?[×x] ?10\^)([-+]?\d{1,2})(?!\w)/;

/** A numeral with its scale applied, and whatever follows the scale. */
export interface Scaled extends Numeral {
  size: Decimal;
}

/** Whether a lone letter is a scale: `5m` is five metres, but `$5m` is five million. */
export type LetterTest = (letter: string, isSpaced: boolean, numeral: Numeral) => boolean;

function scaleAfter(numeral: Numeral, isScale: LetterTest): { power: number; length: number } {
  const word = WORD.exec(numeral.after);
  if (word) return { power: POWERS.get(word[1]?.toLowerCase() ?? '') ?? 0, length: word[0].length };
  const exponent = EXPONENT.exec(numeral.after);
  if (exponent) return { power: Number(exponent[1]), length: exponent[0].length };
  const [written = '', gap, letter] = LETTER.exec(numeral.after) ?? [];
  if (!letter || !isScale(letter, gap !== '', numeral)) return { power: 0, length: 0 };
  return { power: LETTER_POWERS[letter] ?? 0, length: written.length };
}

/** The readable numerals as sizes: `1.2k` is 1200, and `1万2000` is one number. */
export function withScales(numerals: Numeral[], convention: Convention, isScale: LetterTest): Scaled[] {
  const scaled: Scaled[] = [];
  for (const numeral of numerals) {
    const written = sizeOf(numeral.written, convention);
    if (!written) continue;
    const { power, length } = scaleAfter(numeral, isScale);
    const size = { digits: written.digits, exponent: written.exponent + power };
    const ending = { end: numeral.end + length, after: numeral.after.slice(length) };
    const previous = scaled.at(-1);
    if (previous && numeral.start - previous.end <= 1 && /(?:[万萬億亿兆]|[만억조] ?)$/.test(numeral.before)) {
      Object.assign(previous, ending, { size: plus(previous.size, size) });
    } else scaled.push({ ...numeral, ...ending, size });
  }
  return scaled;
}
