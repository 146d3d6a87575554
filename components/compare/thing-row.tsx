import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { canBuy, cheapestOf } from '@/lib/groups/offers';
import type { GroupView } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import type { Listing } from '@/lib/identity/link/listing';
import type { Thing } from '@/lib/identity/link/things';
import { refId } from '@/lib/model/link';
import { OfferTile } from './offer-tile';
import { ThingDetail } from './thing-detail';
import { currenciesOf, currencyName, titleOf } from './wording';

/** Offers that tie are all the cheapest. An offer with no other in its currency is not compared at all. */
function awardOf(listing: Listing, thing: Thing): string | undefined {
  const { price } = listing;
  if (!price || !canBuy(listing)) return undefined;
  const comparable = thing.filter((other) => other.price?.currency === price.currency);
  if (comparable.length < 2 || cheapestOf(comparable).get(price.currency)?.price.amount !== price.amount)
    return undefined;
  return currenciesOf(thing).length > 1 ? t('cheapestIn', { currency: currencyName(price.currency) }) : t('cheapest');
}

export function ThingRow({ view, thing }: { view: GroupView; thing: Thing }): VNode {
  const [isOpen, setOpen] = useState(view.things.length === 1);
  const notes = [!thing.some(canBuy) && t('noneInStock'), currenciesOf(thing).length > 1 && t('mixedCurrencies')];
  return (
    <li class="stack">
      <div class="thing">
        <button type="button" class="thing-name" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ChevronRight size={16} />
          <span>
            <strong>{titleOf(thing[0])}</strong>
            <span class="small muted">{notes.filter(Boolean).join(' · ')}</span>
          </span>
        </button>
        <div class="offers">
          {thing.map((listing) => (
            <OfferTile key={refId(listing)} view={view} listing={listing} award={awardOf(listing, thing)} />
          ))}
        </div>
      </div>
      {isOpen && <ThingDetail view={view} thing={thing} />}
    </li>
  );
}
