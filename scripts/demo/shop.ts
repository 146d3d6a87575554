import type { WatchInput } from '@/lib/model/watch';
import { type Site, startSite } from '../support/site';
import { listPage, productPage } from './pages';
import { stockAt } from './stock';

export interface Shop {
  site: Site;
  /** `/` lists the products; `/products/lever-machine` is the one whose price changes at every step. */
  url(path: string): string;
  /** Changes prices, stock and rows. */
  advance(): void;
  /** A watch file for one price and for the whole list. */
  watchFile: { fieldwatch: 1; watches: WatchInput[] };
}

export async function startShop(port = 0): Promise<Shop> {
  const site = await startSite(port);
  const url = (path: string): string => site.url(path, 'coffee.localhost');
  let step = 0;
  site.set('*', ({ path }) => {
    const [page] = path.split('?');
    const products = stockAt(step);
    if (page === '/') return listPage(products);
    const product = products.find(({ slug }) => page === `/products/${slug}`);
    return product ? productPage(product) : { status: 404, body: 'This product is not on sale now.' };
  });
  const offer: WatchInput['fields'] = [
    { name: 'Price', selector: '.price', type: 'money', role: 'price' },
    { name: 'Availability', selector: '.availability' },
  ];
  const watches: WatchInput[] = [
    {
      id: 'demo-price',
      name: 'Lever espresso machine',
      url: url('/products/lever-machine'),
      fields: offer,
      everySeconds: 30,
    },
    {
      id: 'demo-list',
      name: 'Coffee shop catalogue',
      url: url('/'),
      item: '.product',
      key: ['Product'],
      fields: [{ name: 'Product', selector: 'h2', role: 'title' }, ...offer],
      everySeconds: 60,
    },
  ];
  return { site, url, advance: () => void step++, watchFile: { fieldwatch: 1, watches } };
}
