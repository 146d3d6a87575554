import { createBlockIndex } from './blocking';
import { createCorpus } from './corpus';
import { type Listing, printOf } from './listing';
import { type Profile, profileOf } from './profile';
import { type Judgement, judge } from './score';

/** A pair that may be one thing. `a` and `b` are places in the list of listings, `a` first. */
export interface Candidate extends Judgement {
  a: number;
  b: number;
}

/** What a round of matching leaves for the next, in columns because that is far cheaper to store. */
export interface MatchMemory {
  watchIds: string[];
  recordKeys: string[];
  prints: number[];
  candidates: Candidate[];
}

export interface Round {
  memory: MatchMemory;
  /** How many listings were new or changed, and so were matched. */
  matched: number;
}

/** Called between steps of long work, so that the caller can let other work run. */
export type Pause = () => Promise<void>;

const WEAKEST_CANDIDATE = 0.2;
const STEP = 100;

/** For each listing of the last round, its place now, or -1 when it is gone or says something else. */
function placesNow(previous: MatchMemory, listings: Listing[], prints: number[]): number[] {
  const byWatch = new Map<string, Map<string, number>>();
  listings.forEach(({ watchId, recordKey }, index) => {
    byWatch.set(watchId, (byWatch.get(watchId) ?? new Map()).set(recordKey, index));
  });
  return previous.recordKeys.map((key, index) => {
    const place = byWatch.get(previous.watchIds[index] as string)?.get(key) ?? -1;
    return prints[place] === previous.prints[index] ? place : -1;
  });
}

async function matchAfresh(listings: Listing[], fresh: Set<number>, pause: Pause): Promise<Candidate[]> {
  const corpus = createCorpus();
  const blocks = createBlockIndex();
  const profiles: Profile[] = [];
  for (const listing of listings) {
    const profile = profileOf(listing);
    corpus.add(profile);
    blocks.add(profile);
    if (profiles.push(profile) % STEP === 0) await pause();
  }
  const found: Candidate[] = [];
  const tried = new Set<number>();
  let done = 0;
  for (const index of fresh) {
    for (const neighbour of blocks.neighbours(index)) {
      const [a, b] = [Math.min(index, neighbour), Math.max(index, neighbour)];
      if (tried.has(a * listings.length + b)) continue;
      tried.add(a * listings.length + b);
      const judgement = judge(corpus, profiles[a] as Profile, profiles[b] as Profile);
      if (judgement && judgement.score >= WEAKEST_CANDIDATE)
        found.push({ a, b, score: judgement.score, sure: judgement.sure });
    }
    if (++done % STEP === 0) await pause();
  }
  return found;
}

/** Matches the listings that are new or changed since `previous`, and keeps what was found for the others. */
export async function findCandidates(
  listings: Listing[],
  previous: MatchMemory | undefined,
  pause: Pause,
): Promise<Round> {
  const prints = listings.map(printOf);
  const places = previous ? placesNow(previous, listings, prints) : [];
  const fresh = new Set(listings.keys());
  for (const place of places) fresh.delete(place);
  const kept = (previous?.candidates ?? [])
    .map((candidate) => ({ ...candidate, a: places[candidate.a] ?? -1, b: places[candidate.b] ?? -1 }))
    .filter(({ a, b }) => a >= 0 && b >= 0);
  const found = fresh.size > 0 ? await matchAfresh(listings, fresh, pause) : [];
  return {
    memory: {
      watchIds: listings.map(({ watchId }) => watchId),
      recordKeys: listings.map(({ recordKey }) => recordKey),
      prints,
      candidates: kept.concat(found),
    },
    matched: fresh.size,
  };
}
