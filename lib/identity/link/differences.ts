import { distance } from 'fastest-levenshtein';
import { areSiblingModels, ownModels } from './codes';
import type { Measure } from './measures';
import { hasMeasure, hasNumber, mention, namesAgree } from './overlap';
import type { Numbered, Profile } from './profile';
import { MARKERS, TRAITS, type Trait } from './vocabulary';
import { containsCode, isNumber } from './words';

export type Aspect = Trait | Measure['quantity'] | 'gtin' | 'brand' | 'place' | 'model';

/** Something that the two listings say differently, or, with one side empty, that only one of them says. */
export interface Difference {
  aspect: Aspect;
  sides: [string, string];
}

/** What one listing says and the other does not. */
export interface Remainder {
  words: string[];
  numbers: Numbered[];
  measures: Measure[];
  models: string[];
}

export function remainderOf(own: Profile, other: Profile): Remainder {
  const isMeaningful = (word: string): boolean => TRAITS.has(word) || MARKERS.has(word);
  const codes = own.codes.filter((code) => containsCode(other.text, code)).join(' ');
  const says = (word: string): boolean =>
    isMeaningful(word)
      ? other.words.includes(word) || other.brand.includes(word)
      : codes.includes(word) || mention(other, word) === 1;
  return {
    models: ownModels(own, other),
    words: own.words.filter((word) => !isNumber(word) && !says(word)),
    numbers: own.numbers.filter(({ digits }) => !hasNumber(other, digits) && !codes.includes(digits.replace('.', ''))),
    measures: own.measures.filter((measure) => !hasMeasure(other, measure)),
  };
}

function firstPair<Item>(a: Item[], b: Item[], clash: (a: Item, b: Item) => boolean): [Item, Item] | undefined {
  for (const one of a) for (const other of b) if (clash(one, other)) return [one, other];
  return undefined;
}

const isYear = (digits: string): boolean => /^(19[89]|20[0-4])\d$/.test(digits);

function numbersClash(a: Numbered, b: Numbered): boolean {
  if (isYear(a.digits) && isYear(b.digits)) return true;
  return (
    a.after !== '' &&
    a.after === b.after &&
    Math.abs(Number.parseInt(a.digits, 10).toString().length - Number.parseInt(b.digits, 10).toString().length) <= 1
  );
}

/** Titles that differ only as GSR does from GSB. */
function siblingInitials(onlyA: Remainder, onlyB: Remainder): [string, string] | undefined {
  if (onlyA.words.length + onlyB.words.length > 2 || onlyA.models.length + onlyB.models.length > 0) return undefined;
  return firstPair(onlyA.words, onlyB.words, (a, b) => a.length <= 3 && a.length === b.length && distance(a, b) === 1);
}

function brandsDiffer(a: Profile, b: Profile): boolean {
  const names = (own: Profile, other: Profile): boolean => own.brand.every((word) => other.words.includes(word));
  return !names(a, b) && !names(b, a) && !namesAgree(a.brand, b.brand);
}

export function placesDiffer(a: Profile, b: Profile): boolean {
  return !namesAgree(a.town, b.town) && !namesAgree(a.town, b.place) && !namesAgree(b.town, a.place);
}

/** The first thing found that makes the two different things, however alike the rest is. */
export function clashOf(a: Profile, b: Profile, onlyA: Remainder, onlyB: Remainder): Difference | undefined {
  const [left, right] = [a.listing, b.listing];
  if (left.gtin && right.gtin && left.gtin !== right.gtin) return { aspect: 'gtin', sides: [left.gtin, right.gtin] };
  if (brandsDiffer(a, b)) return { aspect: 'brand', sides: [left.brand, right.brand] };
  if (placesDiffer(a, b) && ![...a.place, ...b.place].includes('remote')) {
    return { aspect: 'place', sides: [left.place, right.place] };
  }
  const measures = firstPair(onlyA.measures, onlyB.measures, (one, other) => one.base === other.base);
  if (measures) return { aspect: measures[0].quantity, sides: [measures[0].text, measures[1].text] };
  const traits = firstPair(
    onlyA.words,
    onlyB.words,
    (one, other) => TRAITS.has(one) && TRAITS.get(one) === TRAITS.get(other),
  );
  if (traits) return { aspect: TRAITS.get(traits[0]) as Trait, sides: traits };
  const models = firstPair(onlyA.models, onlyB.models, areSiblingModels) ?? siblingInitials(onlyA, onlyB);
  if (models) return { aspect: 'model', sides: models };
  const numbers = firstPair(onlyA.numbers, onlyB.numbers, numbersClash);
  if (numbers)
    return {
      aspect: 'model',
      sides: numbers.map(({ after, digits }) => `${after} ${digits}`.trim()) as [string, string],
    };
  return soleDifference(onlyA, onlyB);
}

/** Titles that agree in all but a number, a letter or a word such as "Pro" differ in just that. */
function soleDifference(onlyA: Remainder, onlyB: Remainder): Difference | undefined {
  const isTelling = (word: string): boolean => MARKERS.has(word) || TRAITS.get(word) === 'size' || /^[a-z]$/.test(word);
  const words = [...onlyA.words, ...onlyB.words].filter((word) => TRAITS.get(word) !== 'audience');
  if (!words.every(isTelling)) return undefined;
  const [a = '', b = ''] = [onlyA, onlyB].map(({ words, numbers, measures }) =>
    [
      ...words.filter(isTelling),
      ...numbers.filter(({ digits }) => digits.length < 5).map(({ digits }) => digits),
      ...measures.filter(({ quantity }) => quantity === 'size').map(({ text }) => text),
    ].join(' '),
  );
  if (words.some((word) => MARKERS.has(word))) return { aspect: 'edition', sides: [a, b] };
  const areSizeSystems = onlyA.measures.length > 0 && onlyB.measures.length > 0;
  return a && b && !areSizeSystems ? { aspect: 'model', sides: [a, b] } : undefined;
}

/** Whether two listings, which may be of one watch, are known to be different things. */
export function areDistinct(a: Profile, b: Profile): boolean {
  const [onlyA, onlyB] = [remainderOf(a, b), remainderOf(b, a)];
  return (onlyA.models.length > 0 && onlyB.models.length > 0) || clashOf(a, b, onlyA, onlyB) !== undefined;
}
