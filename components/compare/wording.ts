import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import type { Listing } from '@/lib/identity/link/listing';
import type { RecordRef } from '@/lib/model/link';
import type { Money } from '@/lib/model/record';

export const groupHref = (name: string): string => `#/compare/${encodeURIComponent(name)}`;

export const watchName = ({ watches }: GroupView, { watchId }: Pick<RecordRef, 'watchId'>): string =>
  watches.get(watchId)?.name ?? '';

export const titleOf = ({ title, variant }: Listing): string =>
  [title, variant].filter(Boolean).join(', ') || t('untitled');

export const currencyName = (currency: Money['currency']): string => currency ?? t('noCurrency');

export function currenciesOf(listings: Listing[]): Money['currency'][] {
  return [...new Set(listings.flatMap(({ price }) => (price ? [price.currency] : [])))];
}

/** Whether the text has every word of the query. */
export function searcher(query: string): (text: string) => boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}

export function searchThings<Each extends Listing[]>(things: Each[], query: string): Each[] {
  if (!query.trim()) return things;
  const fits = searcher(query);
  return things.filter((thing) =>
    thing.some(({ title, variant, brand, sku }) => fits(`${title} ${variant} ${brand} ${sku}`)),
  );
}
