import { expect, it } from 'vitest';
import { useRig } from '../../support/rig';
import { shelf, shop, webhook } from '../../support/shops';

const rig = useRig();
const button = (name) => rig.extension.dashboard.getByRole('button', { name, exact: true });
const tab = (name) => rig.extension.dashboard.getByRole('tab', { name });
async function open(route) {
  await rig.extension.dashboard.bringToFront();
  await rig.extension.dashboard.goto(rig.extension.url(`dashboard.html#/${route}`));
}
const expectStates = (group, states) =>
  expect.poll(async () => (await rig.extension.api.links(group)).map(({ state }) => state)).toEqual(states);

it('makes a group of existing watches and marks the cheapest in stock, within one currency', async () => {
  const { dashboard } = rig.extension;
  const shops = { North: ['$30'], South: ['$25'], East: ['$20', 'Sold out'], West: ['€5'] };
  for (const [name, terms] of Object.entries(shops)) await shop(rig, { name }, [['Brio Steel Kettle', ...terms]]);
  await open('compare');
  await button('New group').click();
  await dashboard.getByLabel('Name').fill('Kettles / 2 L');
  await button('Create group').click();
  await dashboard.getByText('Choose at least two watches.').waitFor();
  for (const name of Object.keys(shops)) await dashboard.getByLabel(name).check();
  await button('Create group').click();

  await dashboard.getByText('Different currencies are not compared').waitFor();
  expect(await dashboard.locator('.offer[data-best] a').allInnerTexts()).toEqual(['South']);
  await dashboard.locator('.thing-detail canvas').waitFor();

  await button('Edit group').click();
  await button('Ungroup').click();
  await dashboard.getByText('See who sells it cheapest').waitFor();
  await button('Undo').last().click();
  await dashboard.getByText('4 watches · 1 thing').waitFor();
});

it('keeps decisions through later checks, and takes each of them back', async () => {
  const { dashboard } = rig.extension;
  await shop(rig, { name: 'Left', group: 'phones' }, [['Orbit Phone 15 256GB']]);
  const right = await shop(rig, { name: 'Right', group: 'phones' }, [['Orbit Phone 15']]);
  await open('compare/phones');
  await tab('To review').click();
  await dashboard.getByText('Only Left says “256GB”').waitFor();

  await button('Different').click();
  await expectStates('phones', []);
  await right.edit({ key: ['title', 'stock'] });
  await right.check(shelf([['Orbit Phone 15', '$9'], ['Volt Lamp']]));
  await expectStates('phones', []);
  await tab('Your decisions').click();
  await button('Take back').click();
  await expectStates('phones', ['suggested']);

  await tab('To review').click();
  await button('Same thing').click();
  await expectStates('phones', ['confirmed']);
  await tab('Side by side').click();
  await button('Orbit Phone 15 256GB').click();
  await button('Unlink the listing at Right').click();
  await dashboard.locator('.toast', { hasText: 'was unlinked' }).getByRole('button', { name: 'Undo' }).waitFor();
  await expectStates('phones', []);
  await dashboard.locator('.toast', { hasText: 'was unlinked' }).getByRole('button', { name: 'Undo' }).click();
  await expectStates('phones', ['confirmed']);
});

it('alerts once when the cheapest offer drops below a limit', async () => {
  const { dashboard, api } = rig.extension;
  const received = await webhook(rig, 'deals');
  const deals = () =>
    received()
      .filter(({ type }) => type === 'group.rule')
      .map(({ data }) => data.offers[0].price.amount);
  const a = await shop(rig, { group: 'lamps', channels: ['deals'] }, [['Volt Desk Lamp', '$60']]);
  const b = await shop(rig, { group: 'lamps' }, [['Desk Lamp by Volt', '$70']]);
  await open('compare/lamps');
  await dashboard.getByText('2 watches · 1 thing').waitFor();
  await button('Alert me').click();
  await dashboard.getByRole('spinbutton', { name: 'Price' }).fill('50');
  await button('Save').click();
  await dashboard.getByText('The rule was added.').waitFor();

  await b.check(shelf([['Desk Lamp by Volt', '$45']]));
  await expect.poll(deals).toEqual(['45']);
  for (const [watch, title, price] of [
    [a, 'Volt Desk Lamp', '$40'],
    [b, 'Desk Lamp by Volt', '$70'],
    [a, 'Volt Desk Lamp', '$55'],
    [a, 'Volt Desk Lamp', '$49'],
  ]) {
    await watch.check(shelf([[title, price]]));
    await api.links('lamps');
  }
  await expect.poll(deals).toEqual(['45', '49']);

  await a.check({ status: 500 });
  await dashboard.locator('.offer', { hasText: '$49' }).getByText('Last seen').waitFor();
});
