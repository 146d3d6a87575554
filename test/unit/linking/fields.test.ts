import { describe, expect, it } from 'vitest';
import { canonicalGtin } from '@/lib/identity/link/gtin';
import { rolesOf } from '@/lib/identity/link/roles';
import { stockOf } from '@/lib/identity/link/stock';

describe('GTINs', () => {
  it.each([
    ['96385074', '00000096385074'],
    ['036000291452', '00036000291452'],
    ['36000291452', '00036000291452'],
    ['4 006381 333931', '04006381333931'],
    ['EAN-13: 4006381333931', '04006381333931'],
    ['10036000291459', '10036000291459'],
    ['0-306-40615-2', '09780306406157'],
    ['ISBN 978-0-306-40615-7', '09780306406157'],
    ['080442957X', '09780804429573'],
  ])('reads %s', (text, gtin) => expect(canonicalGtin(text)).toBe(gtin));

  it.each(['4006381333932', '00000000', '17', 'n/a', '400638133393100'])('refuses %s', (text) => {
    expect(canonicalGtin(text)).toBeUndefined();
  });
});

describe('roles', () => {
  const fields = (types) => Object.entries(types).map(([name, type]) => ({ name, type }));

  it('are guessed from names and types', () => {
    const types = {
      id: 'text',
      imageUrl: 'url',
      href: 'url',
      old_price: 'money',
      now: 'money',
      EAN: 'text',
      company: 'text',
      jobTitle: 'text',
      shoeSize: 'text',
    };
    expect(rolesOf(fields(types))).toMatchObject({
      title: 'jobTitle',
      link: 'href',
      price: 'now',
      gtin: 'EAN',
      brand: 'company',
      variants: ['shoeSize'],
    });
  });

  it('take the first plain text as the title when no name says so', () => {
    expect(rolesOf(fields({ id: 'text', status: 'text', Bezeichnung: 'text' })).title).toBe('Bezeichnung');
  });

  it('follow the watch where it gives them', () => {
    expect(rolesOf([...fields({ title: 'text' }), { name: 'brand', type: 'text', role: 'title' }])).toMatchObject({
      title: 'brand',
      brand: undefined,
    });
  });
});

it.each([
  ['in_stock', 'in'],
  ['Only 3 left', 'in'],
  ['In stock, no delivery fee', 'in'],
  ['10', 'in'],
  ['out_of_stock', 'out'],
  ['Not available', 'out'],
  ['Nicht auf Lager', 'out'],
  ['0', 'out'],
  ['no', 'out'],
  ['preorder', 'later'],
  ['', undefined],
])('reads the stock of %j', (text, stock) => expect(stockOf(text)).toBe(stock));
