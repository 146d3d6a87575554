import type { FieldType } from '@/lib/model/field';
import { isNumeric } from '@/lib/model/record';
import { guessType } from '@/lib/normalise/guess-type';
import { memo } from '@/lib/normalise/memo';
import { overlap, ratio } from './similarity';

/** How well a text would pass as the next value of something that has had these values, from 0 to 1. */
export function kindLikeness(known: string[], text: string): number {
  return known.includes(text) ? 1 : Math.max(0, ...known.slice(0, 4).map((one) => pairLikeness(one, text)));
}

/** Below this a value is of another kind: words where there was a price, or a paragraph where there was a word. */
export const SAME_KIND = 0.45;

export function isFigure(text: string): boolean {
  return isNumeric(typeOf(text));
}

export function isWords(text: string): boolean {
  return typeOf(text) === 'text';
}

function pairLikeness(first: string, second: string): number {
  if (!first || !second) return 0;
  const shapes = overlap(shapeOf(first), shapeOf(second));
  const lengths = ratio(first.length + 8, second.length + 8);
  if (typeOf(first) !== typeOf(second)) return 0.4 * shapes + (shapes > 0.7 ? 0.3 * lengths : 0);
  return 0.2 + 0.4 * shapes + 0.4 * lengths;
}

const typeOf = memo((text: string): FieldType => {
  // A price that is set in several elements comes with spaces between its parts.
  return guessType(text.replace(/(?<=\d) (?=[.,]\d)|(?<=\d[.,]) (?=\d)/g, ''));
});

/** The sorts of character in a text: letters, digits and each symbol. */
function shapeOf(text: string): string[] {
  return [
    ...text
      .replace(/[\p{L}\p{M}]+/gu, 'a')
      .replace(/\d+/g, '0')
      .replace(/[\s.,'’!]/g, ''),
  ];
}
