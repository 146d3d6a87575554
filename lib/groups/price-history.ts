import { type Listing, priceOf } from '@/lib/identity/link/listing';
import { rolesOf } from '@/lib/identity/link/roles';
import type { Money } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { changesOf } from '@/lib/store/log';
import { recordsOf } from '@/lib/store/records';

export interface PricePoint {
  at: number;
  /** Absent while the record, or its price, was gone. */
  price?: Money;
}

/** A listing's prices from when it was first seen until `end`, oldest first. */
export async function priceHistory(watch: Watch, listing: Listing, end: number): Promise<PricePoint[]> {
  const field = rolesOf(watch.fields).price;
  if (field === undefined) return [];
  const [log, records] = await Promise.all([changesOf(watch.id), recordsOf(watch.id)]);
  const changes = log.filter(
    ({ recordKey, type, diff }) => recordKey === listing.recordKey && (type !== 'updated' || field in diff),
  );
  const points = changes.map(({ type, values, detectedAt }) => ({
    at: Date.parse(detectedAt),
    price: type === 'removed' ? undefined : priceOf(values[field]),
  }));
  // A record of the baseline has no change that tells of its first price.
  const firstSeen = records.find(({ key }) => key === listing.recordKey)?.firstSeen ?? end;
  const firstPrice = changes[0] ? priceOf(changes[0].diff[field]?.from) : listing.price;
  const start = firstSeen < (points[0]?.at ?? end) ? [{ at: firstSeen, price: firstPrice }] : [];
  return [...start, ...points, { at: end, price: listing.price }];
}
