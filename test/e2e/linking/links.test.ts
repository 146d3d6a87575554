import { expect, it } from 'vitest';
import { page } from '../../support/pages';
import { useRig } from '../../support/rig';
import { shelf, shop, webhook } from '../../support/shops';

const rig = useRig();
const SHOE = "Acme TrailRunner 2 Men's 10";
const states = async (group) => (await rig.extension.api.links(group)).map(({ state }) => state);

it('links the same thing across watches, and follows records and watches as they come and go', async () => {
  const a = await shop(rig, { group: 'shoes' }, [[SHOE], ["Acme TrailRunner 2 Men's 9"]]);
  const b = await shop(rig, { group: 'shoes' }, [['TrailRunner II – Acme – US10'], ['TrailRunner II – Acme – US11']]);
  const [[first], [second]] = [await a.records(), await b.records()];
  expect(await rig.extension.api.links('shoes')).toEqual([
    {
      records: [
        { watchId: a.id, recordKey: first.key },
        { watchId: b.id, recordKey: second.key },
      ],
      score: expect.any(Number),
      state: 'linked',
    },
  ]);

  await b.check(shelf([['TrailRunner II – Acme – US10'], ['TrailRunner II – Acme – US9']]));
  expect(await states('shoes')).toEqual(['linked', 'linked']);
  await b.check(shelf([['TrailRunner II – Acme – US9']]));
  expect(await states('shoes')).toEqual(['linked']);

  await b.edit({ key: ['title', 'stock'] });
  await b.check();
  await rig.extension.killWorker();
  expect((await rig.extension.api.links('shoes'))[0].records[1].recordKey).toBe((await b.records())[0].key);

  await b.edit({ group: 'other' });
  expect([await states('shoes'), await states('other')]).toEqual([[], []]);
  await b.edit({ group: 'shoes' });
  expect(await states('shoes')).toEqual(['linked']);
  await rig.extension.api.remove([a.id]);
  expect([await states('shoes'), await states('no such group')]).toEqual([[], []]);
});

it('follows a barcode of the product preset, which is not tracked', async () => {
  const product = (name, gtin) => {
    const data = {
      '@context': 'https://schema.org',
      '@type': 'Product',
      name,
      gtin,
      offers: { '@type': 'Offer', price: '20', priceCurrency: 'USD' },
    };
    return page(`<script type="application/ld+json">${JSON.stringify(data)}</script><p>$20</p>`, { title: name });
  };
  const a = await rig.watch({ preset: 'product', group: 'kettles' }, product('Brio Kettle', '036000291452'));
  const b = await rig.watch({ preset: 'product', group: 'kettles' }, product('Wasserkocher', '0036000291452'));
  await rig.extension.api.check([a.id, b.id]);
  expect(await states('kettles')).toEqual(['linked']);
  await b.check(product('Wasserkocher', '4006381333931'));
  expect(await states('kettles')).toEqual([]);
});

it('announces a listing on two sites once to each channel, and says why the other was held', async () => {
  const [shared, second] = [await webhook(rig, 'shared'), await webhook(rig, 'second')];
  const titles = (bodies) => bodies().flatMap(({ data }) => data.changes.map(({ values }) => values.title));
  const a = await shop(rig, { name: 'Board A', group: 'jobs', channels: ['shared'] }, [['Cook']]);
  const b = await shop(rig, { group: 'jobs', channels: ['shared', 'second'] }, [['Pilot']]);

  await a.check(shelf([['Cook'], ['Senior Data Engineer']]));
  await expect.poll(() => titles(shared)).toEqual(['Senior Data Engineer']);
  await b.check(shelf([['Pilot'], ['Sr. Data Engineer'], ['Cook']]));
  // The cook was part of the first board's baseline, so nobody has been told of it yet.
  await expect.poll(() => titles(shared)).toEqual(['Senior Data Engineer', 'Cook']);
  await expect.poll(() => titles(second)).toEqual(['Sr. Data Engineer', 'Cook']);
  expect((await b.changes())[0].heldBy).toContain('Board A');
});

it('announces once, and counts once, when both sites gain the listing in one sweep', async () => {
  const received = await webhook(rig, 'sweep');
  const watches = [
    await shop(rig, { group: 'sweep', channels: ['sweep'] }, [['Cook']]),
    await shop(rig, { group: 'sweep', channels: ['sweep'] }, [['Cook']]),
  ];
  await rig.extension.api.markRead();
  for (const { path } of watches) rig.site.set(path, shelf([['Cook'], ['Night Nurse']]));
  await rig.extension.api.check(watches.map(({ id }) => id));
  const quiet = async () =>
    (await Promise.all(watches.map((watch) => watch.changes()))).flat().filter((change) => change.quiet);
  await expect.poll(quiet).toHaveLength(1);
  await expect.poll(received).toHaveLength(1);
  await expect.poll(rig.extension.badge).toBe('1');
});
