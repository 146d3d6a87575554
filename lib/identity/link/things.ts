import { type Link, type RecordRef, refId } from '@/lib/model/link';
import { createClusters } from './clusters';
import type { Listing } from './listing';

/** The listings of one real thing. It is worked out from the links whenever needed, and never stored. */
export type Thing = [Listing, ...Listing[]];

/** A suggestion joins nothing until it is confirmed. */
export function linkedRecords(links: Link[]): (record: RecordRef) => string[] {
  const clusters = createClusters<string>();
  for (const { records, state } of links) {
    if (state !== 'suggested') clusters.join(refId(records[0]), refId(records[1]));
  }
  return (record) => clusters.of(refId(record));
}

export function thingsOf(listings: Listing[], links: Link[]): Thing[] {
  const clusterOf = linkedRecords(links);
  const things = new Map<string[], Thing>();
  for (const listing of listings) {
    const cluster = clusterOf(listing);
    if (!things.get(cluster)?.push(listing)) things.set(cluster, [listing]);
  }
  return [...things.values()];
}
