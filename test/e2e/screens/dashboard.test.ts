import { afterEach, expect, test } from 'vitest';
import { page, priced, priceField } from '../../support/pages';
import { useRig } from '../../support/rig';
import { button, openRoute, shows } from '../../support/screens';

const rig = useRig();
const names = (dashboard) => expect.poll(() => dashboard.getByRole('rowheader').getByRole('link').allTextContents());

afterEach(async () => {
  const { api } = rig.extension;
  await api.remove((await api.watches()).map(({ id }) => id));
});

test('search finds watches and changes, from the keyboard', async () => {
  const shop = await rig.watch({ name: 'Café', fields: [{ name: 'status', selector: 'p' }] });
  await rig.watch({ name: 'Tent', ...priceField });
  await shop.outcomes(page('<p>Open</p>'), page('<p>Refurbishing</p>'));
  const dashboard = await openRoute(rig, '');
  await names(dashboard).toHaveLength(2);

  await dashboard.keyboard.press('/');
  await dashboard.keyboard.type('cafe');
  await names(dashboard).toEqual(['Café']);
  await dashboard.getByRole('searchbox').fill('refurb');
  await names(dashboard).toEqual([]);
  await shows(dashboard.getByRole('listitem'), 'Open → Refurbishing');
});

test('sorting, tags and bulk actions touch only what is shown', async () => {
  for (const name of ['Item 10', 'Item 9', 'Other']) await rig.watch({ name, ...priceField });
  const dashboard = await openRoute(rig, '');
  await dashboard.getByLabel('Sort').selectOption('Name');
  await names(dashboard).toEqual(['Item 9', 'Item 10', 'Other']);

  await dashboard.getByLabel('Select all 3').check();
  await dashboard.getByRole('searchbox').fill('item');
  const bulk = dashboard.getByRole('region', { name: 'Selected watches' });
  await button(bulk, 'Tags').click();
  await dashboard.getByLabel('New tags').fill('gear');
  await dashboard.keyboard.press('Enter');
  await dashboard.getByRole('dialog').waitFor({ state: 'detached' });
  await dashboard.getByRole('searchbox').fill('');
  await dashboard.getByLabel('Tag', { exact: true }).selectOption('gear');
  await names(dashboard).toEqual(['Item 9', 'Item 10']);

  await button(bulk, 'Delete').click();
  await button(dashboard, 'Undo').waitFor();
  expect((await rig.extension.api.watches()).map(({ name }) => name)).toEqual(['Other']);
  await dashboard.keyboard.press('Control+z');
  await names(dashboard).toEqual(['Item 9', 'Item 10']);
});

test('a progress bar shows while checking', async () => {
  let answer: (reply: object) => void;
  const held = new Promise((resolve) => {
    answer = resolve;
  });
  await rig.watch({ paused: false, ...priceField }, priced('$1'));
  await rig.watch({ paused: false, ...priceField }, () => held);
  const dashboard = await openRoute(rig, '');
  await button(dashboard, 'Check all').click();
  await expect.poll(() => dashboard.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('50');
  answer({ status: 500 });
  await dashboard.getByText('Checked 2 watches: 0 changed, 1 failed.').waitFor();
  expect(await dashboard.getByRole('progressbar').count()).toBe(0);
});

test('each failure shows its cause and the fix that suits it', async () => {
  const down = await rig.watch({ name: 'Down', ...priceField }, { status: 500 });
  const lost = await rig.watch({ name: 'Lost', fields: [{ name: 'price', selector: '#gone' }] }, priced('$1'));
  await rig.extension.api.check();
  const dashboard = await openRoute(rig, '');
  const rows = (name) => dashboard.locator('tbody', { hasText: name });
  await shows(rows('Down'), '500');
  await shows(rows('Lost'), (await lost.status()).reason);
  await button(rows('Lost'), 'Pick again').waitFor();

  rig.site.set(down.path, priced('$5'));
  await button(rows('Down'), 'Try again').click();
  await shows(rows('Down'), '$5');
});

test('a site without permission shows before any check', async () => {
  await rig.watch({ ...priceField, url: rig.site.url('/', 'localhost').replace('http:', 'https:') });
  const dashboard = await openRoute(rig, '');
  await dashboard.getByText('A site needs your permission').waitFor();
  await button(dashboard, 'Allow this site').waitFor();
});

test('a setting is saved, and keeping less is confirmed first', async () => {
  const dashboard = await openRoute(rig, 'settings');
  const kept = async () => (await rig.extension.api.export()).settings.historyDays;
  await dashboard.getByLabel('Keep changes').selectOption('30 days');
  await button(dashboard, 'Cancel').click();
  await expect.poll(() => dashboard.getByLabel('Keep changes').inputValue()).toBe('0');
  await dashboard.getByLabel('Keep changes').selectOption('90 days');
  await button(dashboard, 'Delete older data').click();
  await expect.poll(kept).toBe(90);
});

test('a database that cannot be written shows on every page', async () => {
  await rig.extension.dashboard.evaluate(() => chrome.storage.local.set({ storageFault: 'The disk is full.' }));
  await shows((await openRoute(rig, 'changes')).getByRole('alert'), 'The disk is full.');
  await rig.extension.dashboard.evaluate(() => chrome.storage.local.remove('storageFault'));
});

test.each(['watch/gone', 'change/gone', 'nowhere', 'watch/%E0'])('#/%s says that it is not found', async (route) => {
  await shows((await openRoute(rig, route)).getByRole('heading', { level: 1 }), 'Not found');
});
