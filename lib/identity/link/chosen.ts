import { type ChosenRecord, refId } from '@/lib/model/link';
import { type Listing, printOf } from './listing';

export function choose(listing: Listing): ChosenRecord {
  return { watchId: listing.watchId, recordKey: listing.recordKey, print: printOf(listing) };
}

/** Finds a chosen record's place among the listings: by its key, or else as the only one that says just the same. */
export function createFinder(listings: Listing[]): (record: ChosenRecord) => number | undefined {
  let byKey: Map<string, number> | undefined;
  let byPrint: Map<string, number | undefined> | undefined;

  function placesByPrint(): Map<string, number | undefined> {
    const places = new Map<string, number | undefined>();
    listings.forEach((listing, index) => {
      const id = `${printOf(listing)} ${listing.watchId}`;
      places.set(id, places.has(id) ? undefined : index);
    });
    return places;
  }

  return (record) => {
    byKey ??= new Map(listings.map((listing, index) => [refId(listing), index]));
    const place = byKey.get(refId(record));
    if (place !== undefined) return place;
    byPrint ??= placesByPrint();
    return byPrint.get(`${record.print} ${record.watchId}`);
  };
}
