import type { Candidate } from './candidates';
import { countBy } from './count-by';
import type { Listing } from './listing';

export interface Assigned extends Candidate {
  /** Another record fits about as well. */
  contested: boolean;
}

/** A pair links by itself only when it leads every rival by this much. */
const LEAD = 0.04;
/** A watch may list one thing twice: a second partner is suggested when it is this good, and nearly as good as the first. */
const SECOND_PARTNER = { score: 0.7, behind: 0.1 };
/**
 * The least score worth suggesting: between short lists, where no word can be known to be common; between long lists
 * that share little; and between lists that share nearly everything.
 */
const BAR = { short: 0.56, strangers: 0.44, twins: 0.2 };
const LONG_LIST = 200;

/**
 * Where nearly every record of two watches has a sure partner, the rest most likely pair up too. Where few have,
 * a loose resemblance is most likely a sibling product.
 */
function suggestionBars(listings: Listing[], pairs: Candidate[]): (pair: Candidate) => number {
  const watchOf = (index: number): string => (listings[index] as Listing).watchId;
  const watchesOf = ({ a, b }: Candidate): string => [watchOf(a), watchOf(b)].sort().join('\0');
  const sizes = countBy(listings, ({ watchId }) => watchId);
  const surePairs = countBy(
    pairs.filter(({ sure }) => sure),
    watchesOf,
  );
  return (pair) => {
    const size = Math.max(...[pair.a, pair.b].map((index) => sizes.get(watchOf(index)) ?? 0));
    // The added records keep a handful of pairs from counting as evidence.
    const share = (surePairs.get(watchesOf(pair)) ?? 0) / (size + 20);
    const closeness = Math.min(1, Math.max(0, (share - 0.3) / 0.35));
    const bar = BAR.short + (BAR.strangers - BAR.short) * Math.min(1, size / LONG_LIST);
    return bar + (BAR.twins - bar) * closeness;
  };
}

/** Gives each record its best free partner in every other watch, best pairs first. `settled` pairs are taken already. */
export function assign(
  listings: Listing[],
  candidates: Candidate[],
  settled: Candidate[],
  areDistinct: (a: number, b: number) => boolean,
): Assigned[] {
  const watchNumbers = new Map([...new Set(listings.map(({ watchId }) => watchId))].map((id, index) => [id, index]));
  const seat = (own: number, other: number): number =>
    own * watchNumbers.size + (watchNumbers.get((listings[other] as Listing).watchId) as number);
  const seatsOf = ({ a, b }: Candidate): number[] => [seat(a, b), seat(b, a)];

  const holders = new Map<number, Candidate>();
  for (const pair of settled) for (const each of seatsOf(pair)) holders.set(each, pair);
  const firsts: Candidate[] = [];
  const others: Candidate[] = [];
  const runnersUp: [pair: Candidate, rival: Candidate][] = [];
  const contested = new Set<Candidate>();
  for (const pair of candidates.toSorted((x, y) => y.score - x.score || x.a - y.a || x.b - y.b)) {
    const rivals = seatsOf(pair).flatMap((each) => holders.get(each) ?? []);
    if (rivals.length === 0) {
      for (const each of seatsOf(pair)) holders.set(each, pair);
      firsts.push(pair);
    } else if (pair.score === 1) {
      others.push(pair);
    } else if (rivals.length === 1) {
      const rival = rivals[0] as Candidate;
      const behind = rival.score - pair.score;
      if (rival.score < 1 && behind < LEAD && (pair.sure || !rival.sure)) contested.add(rival);
      if (pair.score >= SECOND_PARTNER.score && behind <= SECOND_PARTNER.behind) runnersUp.push([pair, rival]);
    }
  }
  for (const [pair, rival] of runnersUp) {
    const [own, shared] = pair.a === rival.a || pair.a === rival.b ? [pair.b, pair.a] : [pair.a, pair.b];
    if (holders.has(seat(own, shared)) || areDistinct(own, rival.a === shared ? rival.b : rival.a)) continue;
    holders.set(seat(own, shared), pair);
    others.push(pair);
    contested.add(pair);
  }
  const barOf = suggestionBars(listings, firsts);
  return [...firsts.filter((pair) => pair.sure || pair.score >= barOf(pair)), ...others].map((pair) => ({
    ...pair,
    contested: contested.has(pair),
  }));
}
