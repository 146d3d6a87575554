import { haveSiblingSkus, sharedCode } from './codes';
import type { Corpus } from './corpus';
import { clashOf, placesDiffer, type Remainder, remainderOf } from './differences';
import type { Listing } from './listing';

import { hasMeasure, mention, namesAgree } from './overlap';
import type { Profile } from './profile';
import { ACCESSORIES, MARKERS, TRAITS } from './vocabulary';

export type Identifier = 'url' | 'gtin' | 'sku';

export interface Judgement {
  /** 1 is kept for pairs that share an identifier. */
  score: number;
  /** Nothing in the pair itself gives cause for doubt. A rival still can. */
  sure: boolean;
}

const BEST_FUZZY_SCORE = 0.99;
const CODE_CREDIT = { exact: 0.65, extended: 0.45, stem: 0.3 };

export function sharedIdentifier(a: Profile, b: Profile): Identifier | undefined {
  const [left, right] = [a.listing, b.listing];
  if (left.gtin && right.gtin) return left.gtin === right.gtin ? 'gtin' : undefined;
  if (a.address && a.address === b.address) return 'url';
  if (!a.sku || a.sku !== b.sku || a.brand.length + b.brand.length === 0) return undefined;
  const [first, second] = [a, b].map(({ brand, words }) => (brand.length ? brand : words)) as [string[], string[]];
  return namesAgree(first, second) ? 'sku' : undefined;
}

/** The lower price as a share of the higher, when the two can be compared. */
export function priceRatio({ price: a }: Listing, { price: b }: Listing): number | undefined {
  if (!a || !b || a.currency !== b.currency) return undefined;
  const amounts = [Number(a.amount), Number(b.amount)];
  return Math.min(...amounts) > 0 ? Math.min(...amounts) / Math.max(...amounts) : undefined;
}

/** Part numbers, stray letters and "men's" may be rare, yet shops add and drop them freely. */
function isOftenLeftOut(word: string): boolean {
  return /^(\d{5,}|[a-z]{1,2})$/.test(word) || TRAITS.get(word) === 'audience';
}

/** The share of what `own` says, by weight, that `other` says too. */
function coverage(corpus: Corpus, own: Profile, other: Profile): number {
  let [total, covered] = [0, 0];
  for (const word of own.words) {
    const credit = mention(other, word);
    const weight = corpus.weight(word) * (credit === 0 && isOftenLeftOut(word) ? 0.4 : 1);
    total += weight;
    covered += weight * credit;
  }
  for (const word of own.brand) {
    if (own.words.includes(word)) continue;
    const credit = other.brand.length > 0 ? 1 : mention(other, word);
    const weight = corpus.weight(word) * (credit ? 0.5 : 0.1);
    total += weight;
    covered += weight * credit;
  }
  for (const measure of own.measures) {
    const weight = corpus.weight('') / 2;
    total += weight;
    if (hasMeasure(other, measure)) covered += weight;
  }
  return total && covered / total;
}

/** Whether something that only one side says could make it a variant of the other: a size, a colour, "Java(Script)". */
function mayBeVariant({ words, numbers, measures }: Remainder, other: Profile): boolean {
  const isTrait = (word: string): boolean => TRAITS.has(word) && TRAITS.get(word) !== 'audience';
  return (
    measures.length > 0 ||
    numbers.some(({ digits }) => digits.length < 5) ||
    words.some(
      (word) => /^[a-z]{1,2}$/.test(word) || isTrait(word) || other.words.some((each) => word.startsWith(each)),
    )
  );
}

/** Titles begin with the maker or the product's name, so two that share only a component's number fail this. */
function shareLead(a: Profile, b: Profile): boolean {
  const leads = (own: Profile, other: Profile): boolean => mention(other, own.brand[0] ?? own.words[0] ?? '') > 0;
  return leads(a, b) || leads(b, a);
}

/** Nothing when the two are different things. */
export function judge(corpus: Corpus, a: Profile, b: Profile): Judgement | undefined {
  const identifier = sharedIdentifier(a, b);
  if (identifier === 'gtin') return { score: 1, sure: true };
  const [onlyA, onlyB] = [remainderOf(a, b), remainderOf(b, a)];
  const clash = clashOf(a, b, onlyA, onlyB);
  // One page or one style number often serves every size and colour.
  if (identifier) return { score: 1, sure: !clash || !['size', 'colour', 'capacity'].includes(clash.aspect) };
  if (clash) return undefined;

  const [coverA, coverB] = [coverage(corpus, a, b), coverage(corpus, b, a)];
  const [least, most] = [Math.min(coverA, coverB), Math.max(coverA, coverB)];
  const wording = 0.55 * least + 0.45 * most;
  let score = Math.max(0.5 * wording + 0.5 * corpus.spelling(a, b), least ** 2 * 0.9);
  const shared = sharedCode(a, b);
  const code = shared && !corpus.isCommon(shared.code) ? shared : undefined;
  const haveOwnModels = onlyA.models.length > 0 && onlyB.models.length > 0;
  if (code) score += (1 - score) * CODE_CREDIT[code.kind];
  else if (haveOwnModels) score *= 0.8;

  const unshared = [...onlyA.words, ...onlyB.words];
  const hasMarker = unshared.some((word) => MARKERS.has(word));
  const knownRatio = priceRatio(a.listing, b.listing);
  const ratio = knownRatio ?? 1;
  if (code?.kind !== 'exact') {
    if (hasMarker) score *= 0.8;
    if (onlyA.numbers.length > 0 && onlyB.numbers.length > 0) score *= 0.9;
    score *= Math.min(1, 0.45 + 0.7 * ratio);
    if (knownRatio && knownRatio >= 0.75) score += (1 - score) * score * 0.2;
  }

  const sameCode = code?.kind === 'exact' && score >= 0.7 && !haveOwnModels && shareLead(a, b);
  const sameWords = most >= 0.95 && least >= 0.85 && !mayBeVariant(onlyA, b) && !mayBeVariant(onlyB, a);
  const sure =
    (sameCode || sameWords) &&
    !hasMarker &&
    !unshared.some((word) => ACCESSORIES.has(word)) &&
    ratio >= 0.4 &&
    !placesDiffer(a, b) &&
    !haveSiblingSkus(a, b);
  return { score: Math.min(BEST_FUZZY_SCORE, score), sure };
}
