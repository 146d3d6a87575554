import { type CodeMatch, haveSiblingSkus, sharedCode } from './codes';
import type { Corpus } from './corpus';
import { coverage } from './coverage';
import { clashOf, placesDiffer, type Remainder, remainderOf } from './differences';
import type { Listing } from './listing';
import { mention, namesAgree } from './overlap';
import type { Profile } from './profile';
import { ACCESSORIES, MARKERS, TRAITS } from './vocabulary';

export type Identifier = 'url' | 'gtin' | 'sku';

export interface Judgement {
  /** 1 is kept for pairs that share an identifier. */
  score: number;
  /** Nothing in the pair itself gives cause for doubt. A rival still can. */
  sure: boolean;
}

/** What was found of a pair that has neither an identifier nor a clash. */
interface Evidence {
  onlyA: Remainder;
  onlyB: Remainder;
  /** The smaller and the greater of the shares of each title that the other repeats. */
  least: number;
  most: number;
  spelling: number;
  code: CodeMatch | undefined;
  haveOwnModels: boolean;
  /** Only one side has a word such as "Upgrade". */
  hasMarker: boolean;
  prices: number | undefined;
}

const BEST_FUZZY_SCORE = 0.99;
/** How much of the way to 1 a shared model number takes the score. */
const CODE_CREDIT = { exact: 0.65, extended: 0.45, stem: 0.3 };

export function sharedIdentifier(a: Profile, b: Profile): Identifier | undefined {
  const [left, right] = [a.listing, b.listing];
  if (left.gtin && right.gtin) return left.gtin === right.gtin ? 'gtin' : undefined;
  if (left.address && left.address === right.address) return 'url';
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

function scoreOf({ onlyA, onlyB, least, most, spelling, code, haveOwnModels, hasMarker, prices }: Evidence): number {
  const wording = 0.55 * least + 0.45 * most;
  // Titles with the same words may share few trigrams, as when one writes "II" for "2".
  let score = Math.max((wording + spelling) / 2, 0.9 * least ** 2);
  if (code) score += (1 - score) * CODE_CREDIT[code.kind];
  else if (haveOwnModels) score *= 0.8;
  if (code?.kind === 'exact') return score;

  if (hasMarker) score *= 0.8;
  if (onlyA.numbers.length > 0 && onlyB.numbers.length > 0) score *= 0.9;
  if (prices === undefined) return score;
  // Shops differ by a quarter as a matter of course; editions of one product differ by more.
  score *= Math.min(1, 0.45 + 0.7 * prices);
  return prices >= 0.75 ? score + (1 - score) * score * 0.2 : score;
}

function isSure(a: Profile, b: Profile, evidence: Evidence, score: number): boolean {
  const { onlyA, onlyB, least, most, code, haveOwnModels, hasMarker, prices = 1 } = evidence;
  const sameCode = code?.kind === 'exact' && score >= 0.7 && !haveOwnModels && shareLead(a, b);
  const sameWords = most >= 0.95 && least >= 0.85 && !mayBeVariant(onlyA, b) && !mayBeVariant(onlyB, a);
  if (!sameCode && !sameWords) return false;
  const mayBeAccessory = prices < 0.4 || [...onlyA.words, ...onlyB.words].some((word) => ACCESSORIES.has(word));
  return !hasMarker && !mayBeAccessory && !placesDiffer(a, b) && !haveSiblingSkus(a, b);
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

  const covers = [coverage(corpus, a, b), coverage(corpus, b, a)];
  const code = sharedCode(a, b);
  const evidence: Evidence = {
    onlyA,
    onlyB,
    least: Math.min(...covers),
    most: Math.max(...covers),
    spelling: corpus.spelling(a, b),
    code: code && !corpus.isCommon(code.code) ? code : undefined,
    haveOwnModels: onlyA.models.length > 0 && onlyB.models.length > 0,
    hasMarker: [...onlyA.words, ...onlyB.words].some((word) => MARKERS.has(word)),
    prices: priceRatio(a.listing, b.listing),
  };
  const score = Math.min(BEST_FUZZY_SCORE, scoreOf(evidence));
  return { score, sure: isSure(a, b, evidence, score) };
}
