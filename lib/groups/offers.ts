import type { Listing } from '@/lib/identity/link/listing';
import type { Offer, Offers } from '@/lib/model/link';
import type { Money } from '@/lib/model/record';
import type { Member } from '@/lib/store/groups/read';

export type Priced<Each extends Offer> = Each & { price: Money };

/** An offer counts as in stock unless its page says otherwise. */
export function canBuy({ stock }: Offer): boolean {
  return stock === undefined || stock === 'in';
}

/** The cheapest offer in stock in each currency. Prices in different currencies are never set against each other. */
export function cheapestOf<Each extends Offer>(offers: Each[]): Map<Money['currency'], Priced<Each>> {
  const cheapest = new Map<Money['currency'], Priced<Each>>();
  for (const offer of offers) {
    if (!offer.price || !canBuy(offer)) continue;
    const best = cheapest.get(offer.price.currency);
    if (!best || Number(offer.price.amount) < Number(best.price.amount))
      cheapest.set(offer.price.currency, offer as Priced<Each>);
  }
  return cheapest;
}

const keyedBy = ({ state }: Member): string | undefined => JSON.stringify(state.observation?.definition.key);

/** What rules will compare the next round with. */
export function offersOf(members: Member[], listings: Listing[]): Offers {
  const offers: Offers = new Map();
  for (const member of members) {
    const key = keyedBy(member);
    if (key !== undefined) offers.set(member.watch.id, { keyedBy: key, byKey: new Map() });
  }
  for (const { watchId, recordKey, price, stock } of listings)
    offers.get(watchId)?.byKey.set(recordKey, { price, stock });
  return offers;
}

/** A listing's offer in the last round, or nothing when it is new. A watch's baseline is no news: it stands as it is. */
export function earlierOffers(offers: Offers, members: Member[]): (listing: Listing) => Offer | undefined {
  const comparable = new Set(
    members.filter((member) => offers.get(member.watch.id)?.keyedBy === keyedBy(member)).map(({ watch }) => watch.id),
  );
  return (listing) =>
    comparable.has(listing.watchId) ? offers.get(listing.watchId)?.byKey.get(listing.recordKey) : listing;
}
