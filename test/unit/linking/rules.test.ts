import { describe, expect, it } from 'vitest';
import { cheapestOf } from '@/lib/groups/offers';
import { ruleHits } from '@/lib/groups/rules';
import { choose } from '@/lib/identity/link/chosen';
import { linksOf, listing } from './support';

/** "40", "40 EUR" or "40 USD sold out", one for each shop; `null` where the shop does not list it. */
const offers = (...terms) =>
  terms.flatMap((text, index) => {
    if (text === null) return [];
    const [amount, currency = 'USD', ...stock] = text.split(' ');
    return listing(`${'abc'[index]}1`, {
      title: 'Brio Kettle',
      price: { amount, currency },
      stock: stock.join(' ') || 'in stock',
    });
  });

async function winners(rule, before, after) {
  const earlier = (now) => before.find(({ watchId }) => watchId === now.watchId);
  return ruleHits([rule], after, await linksOf(after), earlier).map(({ offer }) => offer.watchId);
}

it('finds the cheapest in stock in each currency, by amount and not by text', () => {
  const cheapest = cheapestOf([...offers('100', '99.5', '5 USD sold out'), ...offers('80 EUR')]);
  expect([...cheapest].map(([currency, { price }]) => [currency, price.amount])).toEqual([
    ['USD', '99.5'],
    ['EUR', '80'],
  ]);
});

describe('"drops below 50 USD"', () => {
  const rule = { id: 'r', when: 'below', price: { amount: '50', currency: 'USD' } };

  it.each([
    ['a price crosses', ['60', '55'], ['60', '45'], ['b']],
    ['both cross', ['60', '55'], ['44', '45'], ['a']],
    ['a new shop is below', ['60', null], ['60', '45'], ['b']],
    ['a low offer is back in stock', ['60', '45 USD sold out'], ['60', '45'], ['b']],
    ['it was below already', ['48', '55'], ['48', '45'], []],
    ['it only reaches the limit', ['60', '55'], ['60', '50'], []],
    ['the low offer is sold out', ['60', '55'], ['60', '45 USD sold out'], []],
    ['the low offer is in another currency', ['60', '55 EUR'], ['60', '45 EUR'], []],
  ])('when %s', async (_, before, after, expected) => {
    expect(await winners(rule, offers(...before), offers(...after))).toEqual(expected);
  });

  it('keeps to its own thing', async () => {
    const other = { ...rule, thing: choose(listing('a2', 'Volt Lamp')) };
    expect(await winners(other, offers('60'), offers('40'))).toEqual([]);
    expect(await winners({ ...rule, thing: choose(offers('60')[0]) }, offers('60', '60'), offers('60', '40'))).toEqual([
      'b',
    ]);
  });
});

it('"gets cheaper" follows the cheapest offer alone', async () => {
  const rule = { id: 'r', when: 'cheaper' };
  expect(await winners(rule, offers('60', '55'), offers('58', '55'))).toEqual([]);
  expect(await winners(rule, offers('60', '55'), offers('54', '55'))).toEqual(['a']);
});

it('"back in stock" waits until no shop had it', async () => {
  const rule = { id: 'r', when: 'in-stock' };
  expect(await winners(rule, offers('60', '55 USD sold out'), offers('60', '55'))).toEqual([]);
  expect(await winners(rule, offers('60 USD sold out', '55 USD sold out'), offers('60 USD sold out', '55'))).toEqual([
    'b',
  ]);
});
