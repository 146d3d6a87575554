import type { Decision, Link } from '@/lib/model/link';
import { assign } from './assign';
import type { Candidate } from './candidates';
import { createFinder } from './chosen';
import { createClusters } from './clusters';
import { areDistinct } from './differences';
import type { Listing } from './listing';
import { type Profile, profileOf } from './profile';
import { sharedIdentifier } from './score';

/** Turns candidates and the user's decisions into links, such that no chain of links joins what must stay apart. */
export function resolveLinks(listings: Listing[], candidates: Candidate[], decisions: Decision[]): Link[] {
  const pairNumber = (a: number, b: number): number => Math.min(a, b) * listings.length + Math.max(a, b);
  const placeOf = createFinder(listings);
  const verdicts = new Map<number, { a: number; b: number; verdict: Decision['verdict'] }>();
  for (const { records, verdict } of decisions.toSorted((x, y) => x.at - y.at)) {
    const [a, b] = records.map(placeOf);
    if (a !== undefined && b !== undefined) verdicts.set(pairNumber(a, b), { a, b, verdict });
  }
  const confirmed = [...verdicts.values()]
    .filter(({ verdict }) => verdict === 'confirmed')
    .map(({ a, b }): Candidate => ({ a, b, score: 1, sure: true }));

  const profiles: Profile[] = [];
  const profileAt = (index: number): Profile => (profiles[index] ??= profileOf(listings[index] as Listing));
  const distinct = (a: number, b: number): boolean =>
    !sharedIdentifier(profileAt(a), profileAt(b)) && areDistinct(profileAt(a), profileAt(b));
  const clash = (a: number, b: number): boolean => listings[a]?.watchId === listings[b]?.watchId || distinct(a, b);

  function toLink({ a, b, score }: Candidate, state: Link['state'], contested = false): Link {
    const records = [Math.min(a, b), Math.max(a, b)].map((index) => {
      const { watchId, recordKey } = listings[index] as Listing;
      return { watchId, recordKey };
    }) as Link['records'];
    return { records, score: Math.round(score * 1000) / 1000, state, ...(contested && { contested }) };
  }

  const clusters = createClusters<number>();
  for (const { a, b } of confirmed) clusters.join(a, b);
  const across = ({ a, b }: Candidate, test: (one: number, other: number) => boolean): boolean =>
    clusters.of(a).some((one) => clusters.of(b).some((other) => (one !== a || other !== b) && test(one, other)));
  const isRejected = (a: number, b: number): boolean => verdicts.get(pairNumber(a, b))?.verdict === 'rejected';
  const areJoined = ({ a, b }: Candidate): boolean => clusters.of(a) === clusters.of(b);

  const open = candidates.filter(({ a, b }) => !verdicts.has(pairNumber(a, b)));
  const assigned = assign(listings, open, confirmed, distinct).sort((x, y) => y.score - x.score);
  for (const pair of assigned) {
    if (!pair.sure || pair.contested || areJoined(pair) || across(pair, isRejected)) continue;
    if (pair.score === 1 || !across(pair, clash)) clusters.join(pair.a, pair.b);
  }
  return [
    ...confirmed.map((pair) => toLink(pair, 'confirmed')),
    ...assigned.flatMap((pair) => {
      if (areJoined(pair)) return toLink(pair, 'linked');
      return across(pair, isRejected) ? [] : toLink(pair, 'suggested', pair.contested);
    }),
  ];
}
