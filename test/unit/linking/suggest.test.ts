import 'fake-indexeddb/auto';
import { beforeAll, expect, it } from 'vitest';
import { joinGroup, suggestGroup } from '@/lib/groups/suggest';
import { watchSchema } from '@/lib/model/watch';
import { database } from '@/lib/store/database';
import { readGroup } from '@/lib/store/groups/read';
import { saveWatches } from '@/lib/store/watch-edits';
import { readWatch } from '@/lib/store/watches';

const priceOnly = [{ name: 'price', selector: 'b', type: 'money' }];
const price = { amount: '30', currency: 'USD' };

async function add(id, definition, headline) {
  await saveWatches([watchSchema.parse({ id, url: `https://${id}.test/p`, ...definition })], 0);
  await (await database()).put('states', { ...(await readWatch(id)).state, headline });
}

beforeAll(async () => {
  await add('northshop', { name: 'Brio Steel Kettle | North Shop', fields: priceOnly }, { price });
  await add('lamps', { preset: 'product', group: 'Lamps' }, { name: 'Volt Lamp 40W', gtin: '036000291452' });
});

it('proposes a new group when the first watch has none, and joining confirms the link', async () => {
  const draft = { name: 'SouthMart: Steel Kettle by Brio', fields: priceOnly };
  const suggestion = await suggestGroup({ price }, 'https://southmart.test/k', draft);
  expect(suggestion).toMatchObject({ watchId: 'northshop', group: 'Brio Steel Kettle' });

  await add('southmart', draft, { price });
  await joinGroup(suggestion, 'southmart');
  const { members, decisions } = await readGroup('Brio Steel Kettle');
  expect(members.map(({ watch }) => watch.id)).toEqual(['northshop', 'southmart']);
  expect(decisions).toMatchObject([{ verdict: 'confirmed' }]);
});

it('offers the group that the first watch is in', async () => {
  expect(await suggestGroup({ name: 'Lampe', gtin: '0036000291452' }, 'https://other.test/')).toMatchObject({
    group: 'Lamps',
  });
});

it('suggests nothing for another variant, or for the same page', async () => {
  expect(await suggestGroup({ name: 'Volt Lamp 60W' }, 'https://other.test/')).toBeUndefined();
  expect(await suggestGroup({ name: 'Volt Lamp 40W' }, 'https://lamps.test/p')).toBeUndefined();
});
