import type { Offer, RecordRef } from '@/lib/model/link';
import { isMoney, type Money, type Value } from '@/lib/model/record';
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
  return {
    watchId: ref.watchId,
    recordKey: ref.recordKey,
    title: text(roles.title) || (fallback?.title ?? ''),
    variant: roles.variants
      .filter((field) => text(field))
      .map((field) => (/size$/i.test(field) ? `size ${text(field)}` : text(field)))
      .join(', '),
    brand: text(roles.brand),
    sku: text(roles.sku),
    gtin: (gtin && canonicalGtin(gtin)) ?? '',
    url: /^https?:/.test(link) ? link : (fallback?.url ?? ''),
    place: text(roles.place),
    description: text(roles.description),
    price: roles.price === undefined ? undefined : priceOf(read(roles.price)),
    stock: stockOf(text(roles.stock)),
  };
}

/** Changes when the listing must be matched again. The price is left out, so that a sale never breaks a link. */
export function printOf({ title, variant, brand, sku, gtin, url, place, description }: Listing): number {
  const text = [title, variant, brand, sku, gtin, url, place, description].join('\0');
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
