import { expect } from 'vitest';
import { page } from './pages';

/** A list of `[title, price, stock]` rows. */
export function shelf(rows) {
  const items = rows.map(
    ([title, price = '$10', stock = 'In stock']) => `<li><h3>${title}</h3><b>${price}</b><i>${stock}</i></li>`,
  );
  return page(`<ul id="shelf">${items.join('')}</ul>`, { title: 'Shop' });
}

/** No field has a role: they are guessed. */
const shelfWatch = {
  item: '#shelf li',
  key: ['title'],
  missLimit: 1,
  fields: [
    { name: 'title', selector: 'h3' },
    { name: 'price', selector: 'b', type: 'money' },
    { name: 'stock', selector: 'i' },
  ],
};

/** A watch of a shelf, already checked once. */
export async function shop(rig, definition, rows) {
  const watch = await rig.watch({ ...shelfWatch, ...definition }, shelf(rows));
  expect((await watch.check()).outcome).toBe('baseline');
  return watch;
}

/** A webhook channel, and the bodies that it has received. */
export async function webhook(rig, id) {
  rig.site.set(`/${id}`, { status: 204 });
  await rig.extension.api.import({
    fieldwatch: 1,
    channels: [{ id, type: 'webhook', url: rig.site.url(`/${id}`) }],
    watches: [],
  });
  return () => rig.site.requestsTo(`/${id}`).map(({ body }) => JSON.parse(body));
}
