import { describe, expect, it } from 'vitest';
import { reasonsFor } from '@/lib/identity/link/reasons';
import { usd } from '../../support/values';
import { listing, listings, states } from './support';

const stateOf = async (a, b) => (await states(listings({ a1: a, b1: b })))['a1 b1'];
const job = (title, brand, place?) => ({ title, brand, place });
const SHOE = "Acme TrailRunner 2 Men's 10";

describe('a pair alone in its group', () => {
  it.each([
    [SHOE, 'TrailRunner II – Acme – US10'],
    [SHOE, 'ACME Trail Runner 2, Men’s, Size 10'],
    [SHOE, { title: 'TrailRunner 2', brand: 'Acme', size: '10' }],
    [
      { title: "TrailRunner 2 Men's 10", brand: 'Acme' },
      { title: 'TrailRunner II – US10', brand: 'ACME Inc.' },
    ],
    ['Sony WH-1000XM5 Wireless Headphones', 'Sony WH1000XM5 noise cancelling headphones'],
    ['Nimbus SSD 1TB', 'Nimbus 1000 GB SSD'],
    ['Brio Kettle 1,5 l', 'Brio kettle 1500ml'],
    ['Café Crème Maker Black', 'cafe creme maker (schwarz)'],
    ['Orbit Phone 15 Pro 256GB Blue', 'Orbit Phone 15 Pro (256 GB) - Blue'],
    ['Vista Monitor 27"', 'Vista 27-inch Monitor'],
    ['Чайник Брио 2000', 'Брио 2000 чайник'],
    ['象印 炊飯器 極め炊き', '極め炊き 炊飯器 象印'],
    [
      job('Senior Backend Engineer', 'Acme', 'Berlin'),
      job('Sr. Back-End Engineer (m/f/d)', 'Acme GmbH', 'Berlin, Germany'),
    ],
    [job('Data Analyst', 'Hewlett-Packard', 'New York'), job('Data Analyst', 'HP', 'NYC')],
    [
      { title: 'Kettle', link: 'https://www.maker.test/k/' },
      { title: 'Water boiler', link: 'http://maker.test/k' },
    ],
    [
      { title: 'Kettle', gtin: '036000291452' },
      { title: 'Wasserkocher', gtin: '0036000291452' },
    ],
    [
      { title: 'Kettle', brand: 'Brio', sku: 'K-17' },
      { title: 'Wasserkocher', brand: 'BRIO', sku: 'k17' },
    ],
    [
      { title: 'Brio Kettle', sku: '10021' },
      { title: 'Brio Kettle', sku: 'ZX-4' },
    ],
    [
      { title: 'Brio Kettle', gtin: '036000291453' },
      { title: 'Brio Kettle', gtin: '4006381333931' },
    ],
  ])('links %j and %j', async (a, b) => {
    expect([await stateOf(a, b), await stateOf(b, a)]).toEqual(['linked', 'linked']);
  });

  it.each([
    [SHOE, 'TrailRunner II – Acme – US11'],
    [SHOE, 'TrailRunner II – Acme – US10.5'],
    [SHOE, 'TrailRunner III – Acme – US10'],
    [SHOE, "Acme TrailRunner 2 Women's 10"],
    [SHOE, 'Acme TrailRunner 2 11'],
    [SHOE, "Acme TrailRunner 10 Men's 2"],
    [SHOE, 'Brio Kettle 2'],
    ['Acme TrailRunner 2 US10', 'Acme TrailRunner 2 US2'],
    ['Nimbus SSD 1TB', 'Nimbus SSD 2TB'],
    ['Nimbus X1 SSD 1TB', 'Nimbus X2 SSD 1TB'],
    ['Orbit Book 8GB 256GB', 'Orbit Book 8GB 512GB'],
    ['Orbit Book 16GB 512GB', 'Orbit Book 16 512GB 32GB'],
    ['Orbit Phone 15', 'Orbit Phone 15 Pro'],
    ['Orbit Phone 15 Pro', 'Orbit Phone 15 Pro Max'],
    ['Orbit Phone S24', 'Orbit Phone S24+'],
    ['Orbit Phone 15 Black', 'Orbit Phone 15 White'],
    ['Sony WH-1000XM5 Headphones', 'Sony WH-1000XM4 Headphones'],
    ['Sony WH-1000XM5 Headphones', 'Sony WF-1000XM5 Headphones'],
    ['Bolt GSR 12V drill', 'Bolt GSB 12V drill'],
    ['Vista Monitor 27"', 'Vista Monitor 32 inch'],
    ['Vista Book 13.3"', 'Vista Book 13.6"'],
    ['Vista Book 13.6"', 'Vista Book 14"'],
    ['Brio Kettle 1.5L', 'Brio Kettle 1.7 L'],
    ['Volt AA batteries, pack of 4', 'Volt AA batteries 8-pack'],
    ['Acme Tee - M', 'Acme Tee - XL'],
    ['Acme Tee M', 'Acme Tee XL'],
    [
      { title: 'Acme Tee', size: 'S' },
      { title: 'Acme Tee', size: 'L' },
    ],
    ['LedgerBook Pro 2007', 'LedgerBook 2008 Pro'],
    ['Photo Studio 4', 'Photo Studio 4 Upgrade'],
    ['Photo Studio 4 Standard', 'Photo Studio 4 Professional'],
    ['Photo Studio 4 for Mac', 'Photo Studio 4 for Windows'],
    [
      { title: 'Brio Kettle', gtin: '036000291452' },
      { title: 'Brio Kettle', gtin: '4006381333931' },
    ],
    [
      { title: 'Kettle', brand: 'Brio', sku: 'K-17' },
      { title: 'Kettle', brand: 'Volt', sku: 'K-17' },
    ],
    [
      { title: 'Kettle', sku: '17' },
      { title: 'Lamp', sku: '17' },
    ],
    [
      { title: 'Kettle', gtin: '036000291453' },
      { title: 'Lamp', gtin: '036000291453' },
    ],
    [
      { title: 'Kettle', gtin: '0000000000000' },
      { title: 'Lamp', gtin: '0000000000000' },
    ],
    [job('Backend Engineer', 'Acme'), job('Backend Engineer', 'Globex')],
    [job('Backend Engineer', 'General Electric'), job('Backend Engineer', 'General Motors')],
    [job('Senior Backend Engineer', 'Acme'), job('Junior Backend Engineer', 'Acme')],
    [job('Software Engineer I', 'Acme'), job('Software Engineer II', 'Acme')],
    [job('Nurse', 'Acme', 'San Diego, CA'), job('Nurse', 'Acme', 'San Francisco, CA')],
    ['', ''],
  ])('neither links nor suggests %j and %j', async (a, b) => {
    expect([await stateOf(a, b), await stateOf(b, a)]).toEqual([undefined, undefined]);
  });

  it.each([
    [SHOE, 'Acme TrailRunner 2'],
    [SHOE, 'Acme TrailRunner 2 EU 44'],
    [SHOE, 'Acme TrailRunner 2 UK 10'],
    ['Orbit Phone 15 256GB', 'Orbit Phone 15'],
    ['Brio DC50W drip coffee maker', 'Brio DC50B coffee maker'],
    [
      { title: 'Brio Kettle', sku: 'BK-100' },
      { title: 'Brio Kettle', sku: 'BK-200' },
    ],
    [
      { title: 'Brio Steel Kettle', price: usd('90') },
      { title: 'Brio Steel Kettle', price: usd('20') },
    ],
    [job('Backend Engineer', 'Acme', 'Remote'), job('Backend Engineer', 'Acme', 'Berlin')],
    [
      { title: 'Tee, red', link: 'https://maker.test/t' },
      { title: 'Tee, blue', link: 'https://maker.test/t' },
    ],
  ])('leaves %j and %j for review', async (a, b) => {
    expect([await stateOf(a, b), await stateOf(b, a)]).toEqual(['suggested', 'suggested']);
  });

  it.each([
    ['Sony WH-1000XM5 Headphones', 'Case for Sony WH-1000XM5 Headphones'],
    ['Sony WH-1000XM5 Headphones', 'Sony WH-1000XM5 Headphones Replacement Ear Pads'],
    ['Acme TrailRunner 2 US10', 'Acme TrailRunner 2 US10 insole'],
    ['Acme TrailRunner 2 US10', 'Acme RoadRunner 2 US10'],
    ['Dell Inspiron laptop i7-13700H', 'Lenovo Yoga laptop i7-13700H'],
    [job('Backend Engineer', 'Acme'), job('Frontend Engineer', 'Acme')],
    [job('Java Developer', 'Acme'), job('JavaScript Developer', 'Acme')],
    [job('C# Developer', 'Acme'), job('C++ Developer', 'Acme')],
    [job('Product Design Manager', 'Acme', 'Oslo'), job('Product Manager', 'Acme', 'Oslo')],
  ])('does not link %j and %j by itself', async (a, b) => {
    expect([await stateOf(a, b), await stateOf(b, a)]).not.toContain('linked');
  });
});

it('gives the reasons for and against a pair in the titles’ own words', () => {
  const reasons = reasonsFor(
    listing('a1', { title: 'Sony WH-1000XM5 Midnight', price: usd('300') }),
    listing('b1', { title: 'Sony WH1000XM5', price: usd('100') }),
  );
  expect(reasons.alike).toContainEqual({ kind: 'same-model', text: 'WH1000XM5' });
  expect(reasons.unlike).toEqual([{ kind: 'only', watchId: 'a', text: 'Midnight' }, { kind: 'far-prices' }]);
});
