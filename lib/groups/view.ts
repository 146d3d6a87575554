import { createFinder } from '@/lib/identity/link/chosen';
import type { Listing } from '@/lib/identity/link/listing';
import { type Thing, thingsOf } from '@/lib/identity/link/things';
import { listingsOf } from '@/lib/identity/link/watch-listings';
import { type ChosenRecord, type Decision, type GroupRule, type Link, refId } from '@/lib/model/link';
import type { Watch } from '@/lib/model/watch';
import { groupStamps, type Member, readGroup, storedLinks } from '@/lib/store/groups/read';
import { timeSlices } from './time-slices';

export type Sides = [Listing, Listing];

/** All that the compare screen shows of a group. */
export interface GroupView {
  name: string;
  watches: Map<string, Watch>;
  /** Those on the most sites first. */
  things: Thing[];
  /** Likeliest first. */
  suggestions: { link: Link; sides: Sides }[];
  /** Newest first. */
  decisions: { decision: Decision; sides: Sides }[];
  rules: GroupRule[];
  /** When each listing that the last check did not see was last seen, by `refId`. */
  lastSeen: Map<string, number>;
  /** The links are behind the records. */
  isMatching: boolean;
  find(record: ChosenRecord): Listing | undefined;
}

const isWhole = (sides: (Listing | undefined)[]): sides is Sides => sides.every(Boolean);

function unseenRecords({ watch, state, records }: Member): [string, number][] {
  const lastGoodCheck = state.failures > 0 ? state.observation?.at : undefined;
  return records.flatMap(({ key, lastSeen = lastGoodCheck }): [string, number][] =>
    lastSeen === undefined ? [] : [[refId({ watchId: watch.id, recordKey: key }), lastSeen]],
  );
}

async function readView(name: string, isMatching: boolean): Promise<GroupView> {
  const [{ members, settings, decisions }, links] = await Promise.all([readGroup(name), storedLinks(name)]);
  const pause = timeSlices();
  const parts: Listing[][] = [];
  for (const { watch, records } of members) {
    parts.push(listingsOf(watch, records));
    await pause();
  }
  const listings = parts.flat();
  const things = thingsOf(listings, links).sort((a, b) => b.length - a.length);
  await pause();
  const byId = new Map(listings.map((listing) => [refId(listing), listing]));
  const placeOf = createFinder(listings);
  const find = (record: ChosenRecord): Listing | undefined => listings[placeOf(record) ?? -1];
  return {
    name,
    watches: new Map(members.map(({ watch }) => [watch.id, watch])),
    things,
    suggestions: links
      .filter(({ state }) => state === 'suggested')
      .flatMap((link) => {
        const sides = link.records.map((record) => byId.get(refId(record)));
        return isWhole(sides) ? { link, sides } : [];
      }),
    decisions: decisions
      .sort((a, b) => b.at - a.at)
      .flatMap((decision) => {
        const sides = decision.records.map(find);
        return isWhole(sides) ? { decision, sides } : [];
      }),
    rules: settings.rules,
    lastSeen: new Map(members.flatMap(unseenRecords)),
    isMatching,
    find,
  };
}

/** Screens ask again after every write anywhere, so the records are read again only when this group's have changed. */
export function viewReader(name: string): () => Promise<GroupView> {
  let last: { version: string; view: GroupView } | undefined;
  return async () => {
    const { current, linked } = await groupStamps(name);
    const version = current + linked;
    if (last?.version !== version) last = { version, view: await readView(name, current !== linked) };
    return last.view;
  };
}
