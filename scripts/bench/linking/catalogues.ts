import type { Row } from '../../eval/matching/shops';
import { seededRandom } from '../../support/seeded-random';

const SYLLABLES = 'ka lo mi ren tor va zu pel dri son qua bex nor fi gal hu jor wen sta cle'.split(' ');
const KINDS = 'kettle monitor jacket speaker drill lamp backpack router blender camera chair headset'.split(' ');
const TRAITS = 'wireless compact portable outdoor digital classic folding smart heavy-duty cordless'.split(' ');
const COLOURS = 'black white red blue green silver'.split(' ');

/**
 * Two shops' wordings of the same things, under the same ids. Every word is shared by many things, a third of the
 * things have no model number, and there is no barcode or link, so that every pair takes fuzzy matching.
 */
export function catalogues(size: number): [Row[], Row[]] {
  const random = seededRandom(1);
  const pick = (words: string[]): string => words[Math.floor(random() * words.length)] as string;
  const coin = (count: number, syllables: number): string[] =>
    Array.from({ length: count }, () => Array.from({ length: syllables }, () => pick(SYLLABLES)).join(''));
  const [brands, lines] = [coin(80, 2), coin(1500, 3)];
  const [left, right]: [Row[], Row[]] = [[], []];
  for (let index = 0; index < size; index++) {
    const [brand, line, kind, trait, colour] = [brands, lines, KINDS, TRAITS, COLOURS].map(pick);
    const model = index % 3 ? [pick(SYLLABLES).toUpperCase(), 100 + Math.floor(random() * 9900)] : [];
    const price = 20 + random() * 500;
    const id = String(index);
    left.push({ id, name: `${brand} ${line} ${model.join('-')} ${trait} ${kind}, ${colour}`, price: price.toFixed(2) });
    right.push({
      id,
      name: `${line} ${kind} (${colour}) by ${brand} ${model.join('')}`,
      price: (price * 0.95).toFixed(2),
    });
  }
  return [left, right.reverse()];
}
