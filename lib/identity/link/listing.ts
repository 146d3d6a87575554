import type { Offer, RecordRef } from '@/lib/model/link';
import { isMoney, type Money, type Value } from '@/lib/model/record';
import { countBy } from './count-by';
import { canonicalGtin } from './gtin';
import type { Roles } from './roles';
import { stockOf } from './stock';

/** A record as matching sees it, whatever its watch calls the fields. Missing text is `''`. */
export interface Listing extends RecordRef, Offer {
  title: string;
  /** The variant fields, as a title would word them. */
  variant: string;
  brand: string;
  sku: string;
  gtin: string;
  url: string;
  /** The link as an identifier, without what does not choose the page. */
  address: string;
  place: string;
  description: string;
}

/** What a watch of one record lends to it when the page gave no title or link. */
export interface Fallback {
  title: string;
  url: string;
}

/** Text beyond this says nothing more about identity, and would only cost time. */
const LONGEST_TEXT = 300;

const NO_SKU = /^(n\/?a|none|null|unknown|does not apply|0+)$/i;

/** Several sellers on one site may share a barcode. More rows than this share a placeholder. */
const MOST_ROWS = { address: 1, sku: 1, gtin: 10 };

function textOf(value: Value | undefined): string {
  if (value === null || value === undefined || isMoney(value)) return '';
  return Array.isArray(value) ? value.join(' ') : String(value);
}

export function priceOf(value: Value | undefined): Money | undefined {
  if (typeof value === 'number') return { amount: String(value), currency: null };
  if (typeof value === 'string' && /^\d+(\.\d+)?$/.test(value)) return { amount: value, currency: null };
  return isMoney(value) ? value : undefined;
}

export function toListing(
  ref: RecordRef,
  roles: Roles,
  read: (field: string) => Value | undefined,
  fallback?: Fallback,
): Listing {
  const whole = (field?: string): string => (field === undefined ? '' : textOf(read(field)));
  const text = (field?: string): string => whole(field).slice(0, LONGEST_TEXT);
  const [gtin, link] = [text(roles.gtin), whole(roles.link)];
  const url = /^https?:/.test(link) ? link : (fallback?.url ?? '');
  return {
    watchId: ref.watchId,
    recordKey: ref.recordKey,
    title: text(roles.title) || (fallback?.title ?? ''),
    variant: roles.variants
      .filter((field) => text(field))
      .map((field) => (/size$/i.test(field) ? `size ${text(field)}` : text(field)))
      .join(', '),
    brand: text(roles.brand),
    sku: text(roles.sku).replace(NO_SKU, ''),
    gtin: (gtin && canonicalGtin(gtin)) ?? '',
    url,
    address: url.replace(/^https?:\/\/(www\.)?|\/(?=$|\?)/g, ''),
    place: text(roles.place),
    description: text(roles.description),
    price: roles.price === undefined ? undefined : priceOf(read(roles.price)),
    stock: stockOf(text(roles.stock)),
  };
}

/** Blanks, in one watch's listings, what too many share to identify any: a "sign in" link, the SKU of all sizes. */
export function dropCommonIdentifiers(listings: Listing[]): void {
  for (const part of ['address', 'sku', 'gtin'] as const) {
    const counts = countBy(listings, (listing) => listing[part]);
    for (const listing of listings) if ((counts.get(listing[part]) ?? 0) > MOST_ROWS[part]) listing[part] = '';
  }
}

/** Changes when the listing must be matched again. The price is left out, so that a sale never breaks a link. */
export function printOf({ title, variant, brand, sku, gtin, address, place, description }: Listing): number {
  const text = [title, variant, brand, sku, gtin, address, place, description].join('\0');
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
