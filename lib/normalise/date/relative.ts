import { asciiDigits } from '../digits';
import { memo } from '../memo';
import { anyOf, escapePattern, phrasesOf, WORD_END, WORD_START } from '../phrases';
import { type Frame, plainly, UNIT_LENGTHS, wordingOf } from './relative-wording';

export interface Relative {
  /** Milliseconds ahead of now; negative in the past. */
  distance: number;
  /** The length of the smallest unit that was named. */
  precision: number;
  /** How many of that unit the words leave open beyond the distance: "a few" and "30+" are loose. */
  slack: number;
  /** "Yesterday", as against "1 day ago". */
  isNamed: boolean;
}

const ONE = phrasesOf('a|an|one|einer|einem|un|une|una|uno|um|uma|un’|een|één|en|ett|et|bir|một');
const SPELLED = phrasesOf('two|three|four|five|six|seven|eight|nine|ten|eleven|twelve');
const FEW =
  phrasesOf(`a few|few|several|some|a couple of|wenigen|einigen|ein paar|quelques|unos|unas|pocos|alguns|algumas
  poucos|pochi|qualche|alcuni|enkele|een paar|några|kilka|несколько|birkaç|几|幾|数|몇`);
const ROUGHLY = anyOf(
  phrasesOf(`about|around|over|almost|nearly|less than|more than|etwa|ca.|über|fast|mehr als|weniger als|environ|plus de
    moins de|plus d’|moins d’|presque|más de|menos de|casi|cerca de|alrededor de|aproximadamente|mais de|circa|ongeveer|около`),
);
const COUNT = String.raw`(?:(?<![\p{Nd}.,])\p{Nd}{1,4}(?:[.,]\p{Nd})?\+?|${WORD_START}${anyOf([...ONE, ...SPELLED, ...FEW])})`;
const AND = '(?:,? (?:and |und |et |y |e |en |и |i )?)?';

interface Grammar {
  past: string;
  future: string;
  part: RegExp;
}

const grammarOf = memo((locale: string): Grammar => {
  const { units, frames, named } = wordingOf(locale);
  const unit = anyOf(units.keys());
  const part = `${COUNT} ?${unit}\\.?`;
  // "Час назад" and "před hodinou" leave out the one.
  const bare = WORD_START + anyOf([...units.keys()].filter((word) => word.length > 2));
  const amount = `(?:${WORD_START}${ROUGHLY} ?)?(?:${part}(?:${AND}${part}){0,3}|${bare})`;
  const framed = ({ opening, closing }: Frame): string =>
    `${opening && `${WORD_START}${escapePattern(opening)} ?`}${amount}${closing && ` ?${escapePattern(closing)}`}`;
  const towards = (direction: number): string => {
    const names = [...named].filter(([, [count]]) => (count > 0 ? 1 : -1) === direction).map(([name]) => name);
    const forms = new Set(frames.filter((frame) => frame.direction === direction).map(framed));
    return `(?:${[...forms, WORD_START + anyOf(names)].join('|')})${WORD_END}`.replaceAll('’', "['’]");
  };
  const anyPart = `(?:(${COUNT}) ?|${WORD_START})(${unit})${WORD_END}`;
  return { past: towards(-1), future: towards(1), part: new RegExp(anyPart, 'gu') };
});

/** Finds every past age, in any case. In Japanese, the same words before まで or から are a deadline. */
export const agePattern = memo((locale: string): RegExp => new RegExp(`${grammarOf(locale).past}(?!まで|から)`, 'giu'));

const relativePattern = memo((locale: string): RegExp => {
  const { past, future } = grammarOf(locale);
  return new RegExp(`(${past})|${future}`, 'u');
});

function countOf(word: string): number {
  if (FEW.includes(word)) return 2;
  if (SPELLED.includes(word)) return SPELLED.indexOf(word) + 2;
  return ONE.includes(word) ? 1 : Number.parseFloat(word.replace(',', '.'));
}

/** The first relative time in the text. */
export function findRelative(text: string, locale: string): Relative | undefined {
  const [phrase, past] = relativePattern(locale).exec(plainly(asciiDigits(text))) ?? [];
  if (!phrase) return undefined;
  const { named, units } = wordingOf(locale);
  const [count, unit] = named.get(phrase) ?? [];
  if (count !== undefined && unit) {
    return { distance: count * UNIT_LENGTHS[unit], precision: UNIT_LENGTHS[unit], slack: 1, isNamed: true };
  }
  const found = [...phrase.matchAll(grammarOf(locale).part)];
  const counted = found.filter(([, number]) => number);
  const relative = { distance: 0, precision: Number.POSITIVE_INFINITY, slack: 1, isNamed: false };
  for (const [, number = 'one', word = ''] of counted.length ? counted : found) {
    const length = UNIT_LENGTHS[units.get(word) ?? 'second'];
    relative.distance += countOf(number) * length * (past ? -1 : 1);
    relative.precision = Math.min(relative.precision, length);
    if (FEW.includes(number)) relative.slack = length < UNIT_LENGTHS.minute ? 60 : 8;
    if (number.endsWith('+')) relative.slack = 1000;
  }
  return found.length ? relative : undefined;
}
