import { createFinder } from '@/lib/identity/link/chosen';
import type { Listing } from '@/lib/identity/link/listing';
import { type Thing, thingsOf } from '@/lib/identity/link/things';
import type { GroupRule, Link, Offer } from '@/lib/model/link';
import type { Money } from '@/lib/model/record';
import { canBuy, cheapestOf } from './offers';

export interface RuleHit {
  rule: GroupRule;
  thing: Thing;
  /** The offer that met the rule. */
  offer: Listing;
  /** The cheapest price until now. */
  before?: Money;
}

function isBelow(price: Money | undefined, limit: Money): boolean {
  return price?.currency === limit.currency && Number(price.amount) < Number(limit.amount);
}

function hitsOf(rule: GroupRule, thing: Thing, earlier: Offer[]): RuleHit[] {
  if (rule.when === 'in-stock') {
    const offer = [...cheapestOf(thing).values(), ...thing].find(({ stock }) => stock === 'in');
    return offer && earlier.length > 0 && !earlier.some(canBuy) ? [{ rule, thing, offer }] : [];
  }
  const cheapestBefore = cheapestOf(earlier);
  return [...cheapestOf(thing)].flatMap(([currency, offer]) => {
    const before = cheapestBefore.get(currency)?.price;
    const isMet =
      rule.when === 'below'
        ? isBelow(offer.price, rule.price) && !isBelow(before, rule.price)
        : before && isBelow(offer.price, before);
    return isMet ? { rule, thing, offer, before } : [];
  });
}

/**
 * The rules that have just become true. Both sides of the comparison use today's links, so that linking or unlinking
 * alone never raises an alert.
 */
export function ruleHits(
  rules: GroupRule[],
  listings: Listing[],
  links: Link[],
  earlierOffer: (listing: Listing) => Offer | undefined,
): RuleHit[] {
  const things = thingsOf(listings, links);
  const placeOf = createFinder(listings);
  return rules.flatMap((rule) => {
    const chosen = rule.thing && listings[placeOf(rule.thing) ?? -1];
    return things
      .filter((thing) => !rule.thing || (chosen && thing.includes(chosen)))
      .flatMap((thing) =>
        hitsOf(
          rule,
          thing,
          thing.flatMap((listing) => earlierOffer(listing) ?? []),
        ),
      );
  });
}
