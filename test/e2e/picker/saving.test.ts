import { expect, test } from 'vitest';
import { panelOf } from '@/scripts/support/picker';
import { html, usePicking } from '../../support/picking';
import { button, openPopup } from '../../support/screens';

const rig = usePicking();
const product = (price) =>
  html(
    `<script type="application/ld+json">${JSON.stringify({
      '@type': 'Product',
      name: 'Acme TrailRunner 2',
      gtin13: '4006381333931',
      offers: { '@type': 'Offer', price, priceCurrency: 'USD', availability: 'https://schema.org/InStock' },
    })}</script><h1>Acme TrailRunner 2</h1><p class="price">$${price}</p>`,
  );

async function watchPriceAndStock(page) {
  const popup = await openPopup(rig, page);
  await button(popup, 'Watch price and stock').click();
  await page.bringToFront();
}

test('a value that a script fills in is noticed, and the page is rendered', async () => {
  const { pick, save } = await rig.visit(html('<h1>Rate</h1><div id="p"></div><script>p.append("42")</script>'));
  const panel = await pick('#p');
  expect(await save(panel)).toMatchObject({ render: { steps: [] }, values: [{ Rate: 42 }] });
  await panel.getByText('This page is drawn in the browser').waitFor();
});

test('labels that a style sheet shows in turn are rendered', async () => {
  const labels = (state) =>
    html(`<style>.stock:not(.gone) .no, .gone .yes { display: none }</style><h1>Kettle</h1>
      <p class="stock ${state}"><span class="yes">In stock</span><span class="no">Sold out</span></p>`);
  const { path, pick, save } = await rig.visit(labels(''));
  const { id, values } = await save(await pick('.yes'));
  expect(values).toEqual([{ Stock: 'In stock' }]);
  rig.site.set(path, labels('gone'));
  await rig.extension.api.check([id]);
  expect(await rig.extension.api.changes(id)).toMatchObject([{ diff: { Stock: { to: 'Sold out' } } }]);
});

test('a value that changed after the page was loaded is no reason to render', async () => {
  const { path, pick, save } = await rig.visit(html('<p class="price">$10</p>'));
  rig.site.set(path, html('<p class="price">$11</p>'));
  expect((await save(await pick('.price'))).render).toBeUndefined();
});

test('tokens are left untracked unless clicked, and the user can overrule that', async () => {
  const row = (name) => `<tr><td>${name}<td class="visit">${crypto.randomUUID()}<td>${crypto.randomUUID()}`;
  const { pick, save, watches } = await rig.visit(() =>
    html(`<table><tr><th>Name<th>Visit<th>Ticket${['Ash', 'Birch', 'Cedar'].map(row).join('')}</table>`),
  );
  const panel = await pick('.visit');
  const tracking = async () => (await watches())[0].fields.map(({ tracked }) => tracked);
  expect((await save(panel)).render).toBeUndefined();
  expect(await tracking()).toEqual([true, true, false]);
  await panel.getByLabel('Track Ticket anyway').check();
  await expect.poll(tracking).toEqual([true, true, true]);
});

test('a link that carries a token is not taken for the key', async () => {
  const row = (name) => `<li><a href="/go/${crypto.randomUUID()}">${name}</a> <b class="price">$1</b>`;
  const { pick, save } = await rig.visit(() => html(`<ul>${['Ash', 'Birch', 'Cedar'].map(row).join('')}</ul>`));
  const { id, key } = await save(await pick('a'));
  expect(key).toEqual(['Title']);
  expect(await rig.extension.api.check([id])).toMatchObject([{ outcome: 'unchanged' }]);
});

test('a limit that is already met is pointed out', async () => {
  const { pick, save } = await rig.visit(html('<p class="price">$120</p>'));
  const panel = await pick('.price');
  await panel.getByLabel('Only when Price is below').fill('139');
  expect((await save(panel)).alerts.rules).toEqual([{ when: 'below', field: 'Price', value: 139 }]);
  await panel.getByText(/already/).waitFor();
});

test('a page that cannot be read is not saved until the user insists', async () => {
  const { path, pick, watches } = await rig.visit(html('<p class="price">$120</p>'));
  const panel = await pick('.price');
  rig.site.set(path, (_request, response) => void response.destroy());
  await panel.getByRole('button', { name: 'Start watching' }).click();
  await panel.getByText('A trial check could not read this').waitFor();
  expect(await watches()).toEqual([]);
  await panel.getByRole('button', { name: 'Save anyway' }).click();
  await panel.getByText('Saved, but the first check failed').waitFor();
  expect(await watches()).toHaveLength(1);
});

test('one click watches a product, and a second shop’s copy is offered a comparison', async () => {
  const shops = [];
  for (const [host, price] of [
    ['one.localhost', 80],
    ['two.localhost', 75],
  ]) {
    const shop = await rig.visit(product(price), host);
    await watchPriceAndStock(shop.page);
    await panelOf(shop.page).getByText('First reading taken').waitFor();
    shops.push(shop);
  }
  await panelOf(shops[1].page).getByRole('button', { name: 'Compare prices' }).click();
  const groups = () => Promise.all(shops.map(async ({ watches }) => (await watches())[0].group));
  await expect.poll(groups).toEqual(['Acme TrailRunner 2', 'Acme TrailRunner 2']);
  expect((await shops[0].watches())[0].preset).toBe('product');
});

const shelf = ['Ash', 'Birch', 'Cedar'].map((name) => `<li><a href="/${name}">${name}</a> <b class="price">$9</b>`);
test.each([
  ['no product', '<h1>About us</h1><p>We roast coffee.</p>'],
  ['many products', `<h1>Boards</h1><ul>${shelf.join('')}</ul>`],
])('on a page with %s, the one-click item asks for a click', async (_name, body) => {
  const { page, watches } = await rig.visit(html(body));
  await watchPriceAndStock(page);
  await panelOf(page).getByText('This does not look like the page of one product').waitFor();
  expect(await watches()).toEqual([]);
});
