import { isList } from '@/lib/format/change';
import type { StoredRecord, Value } from '@/lib/model/record';
import type { Watch } from '@/lib/model/watch';
import { canonicalUrl } from '@/lib/normalise/url';
import { dropCommonIdentifiers, type Listing, toListing } from './listing';
import { rolesOf } from './roles';
import { fold, squash } from './words';

/** A watch is often named after its page's title, such as "Brio Kettle | North Shop" on northshop.example. */
export function withoutSiteName(name: string, url: string): string {
  const host = squash(new URL(url).host);
  const namesSite = (part: string): boolean => squash(fold(part)).length > 2 && host.includes(squash(fold(part)));
  return name
    .split(/ [-|–—·] |: /)
    .filter((part) => !namesSite(part))
    .join(' - ');
}

/** Makes listings of one watch's records, whether stored or logged. */
export function listingReader(
  watch: Watch,
): (recordKey: string, read: (field: string) => Value | undefined) => Listing {
  const roles = rolesOf(watch.fields);
  // A preset reads the page as a whole. Picked fields may be about one of many things on it.
  const url = (watch.preset && canonicalUrl(watch.url, '')) ?? '';
  const fallback = isList(watch) ? undefined : { title: withoutSiteName(watch.name, watch.url), url };
  return (recordKey, read) => toListing({ watchId: watch.id, recordKey }, roles, read, fallback);
}

export function listingsOf(watch: Watch, records: StoredRecord[]): Listing[] {
  const listingOf = listingReader(watch);
  const listings = records.map(({ key, readings }) => listingOf(key, (field) => readings[field]?.value));
  dropCommonIdentifiers(listings);
  return listings;
}
