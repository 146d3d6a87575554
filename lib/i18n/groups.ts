import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    alreadyAnnounced: 'You were already told of the same listing by “{watch}”.',
    below: '{thing} is below {limit}',
    cheaper: '{thing} got cheaper',
    'in-stock': '{thing} is back in stock',
    several: '{count} things in “{group}” meet your rule',
    offer: '{price} at {watch}',
    offerWas: '{price} at {watch}; the cheapest was {before}',
    offerWithoutPrice: 'At {watch}',
    line: '{title}: {text}',
    more: '…and {count} more',
  },
});
