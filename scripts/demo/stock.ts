export interface Product {
  slug: string;
  name: string;
  note: string;
  picture: 'machine' | 'grinder' | 'kettle' | 'cup' | 'bag';
  tint: string;
  price: number;
  availability: 'In stock' | 'Low stock' | 'Sold out';
}

type Line = Omit<Product, 'price' | 'availability'> & {
  prices: number[];
  availabilities?: Product['availability'][];
  /** On sale for this many steps, then off for as many. */
  season?: number;
};

const lines: Line[] = [
  {
    slug: 'lever-machine',
    name: 'Lever espresso machine',
    note: 'Brass boiler, 1.6 litres',
    picture: 'machine',
    tint: '#f3dfc8',
    prices: [1200, 999.5, 1049, 1149, 979, 1099, 1025],
  },
  {
    slug: 'burr-grinder',
    name: 'Flat burr grinder',
    note: '64 mm burrs, stepless',
    picture: 'grinder',
    tint: '#dbe6dc',
    prices: [349, 349, 329, 329, 299],
  },
  {
    slug: 'kettle',
    name: 'Gooseneck kettle',
    note: 'Holds its heat for an hour',
    picture: 'kettle',
    tint: '#dde4ee',
    prices: [89],
    availabilities: ['Sold out', 'Sold out', 'In stock', 'In stock', 'Low stock'],
  },
  { slug: 'cups', name: 'Stoneware cups', note: 'Set of four, 180 ml', picture: 'cup', tint: '#f1dcdc', prices: [48] },
  {
    slug: 'house-blend',
    name: 'House blend',
    note: 'Cocoa and plum, 1 kg',
    picture: 'bag',
    tint: '#ece4cf',
    prices: [32, 32, 32, 28.5],
  },
  {
    slug: 'harvest-lot',
    name: 'New harvest lot',
    note: 'Jasmine and peach, 250 g',
    picture: 'bag',
    tint: '#e5def0',
    prices: [19],
    season: 12,
  },
];

/** What the shop sells after `step` changes. The first product's price differs at every step. */
export function stockAt(step: number): Product[] {
  const now = <Value>(cycle: Value[]): Value => cycle[step % cycle.length] as Value;
  return lines
    .filter(({ season }) => !season || (step + 2 * season - 1) % (2 * season) < season)
    .map(({ prices, availabilities = ['In stock'], season: _season, ...product }) => ({
      ...product,
      price: now(prices),
      availability: now(availabilities),
    }));
}
