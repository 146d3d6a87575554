import type { Page } from 'playwright-core';
import { afterEach, expect, test } from 'vitest';
import { panelOf } from '@/scripts/support/picker';
import { page, priced, priceField } from '../../support/pages';
import { useRig } from '../../support/rig';
import { button, openPopup, shows } from '../../support/screens';

const rig = useRig();
const badge = () => expect.poll(() => rig.extension.badge());
let popup: Page | undefined;

afterEach(async () => {
  await popup?.close();
  const { api } = rig.extension;
  await api.remove((await api.watches()).map(({ id }) => id));
});

test('unread changes come first, and stay unread until opened or marked', async () => {
  const kettle = await rig.watch({ name: 'Kettle', ...priceField });
  const terms = await rig.watch({ name: 'Terms', fields: [{ name: 'text', selector: 'p' }] });
  await kettle.outcomes(priced('$1,100'), priced('$1,200'));
  await rig.extension.api.markRead();
  await terms.outcomes(page('<p>Returns within 30 days</p>'), page('<p>Returns within 14 days</p>'));
  await kettle.check(priced('$999.50'));

  popup = await openPopup(rig);
  await expect.poll(() => popup.getByRole('heading', { level: 2 }).allTextContents()).toHaveLength(2);
  const [price, wording] = await popup.locator('section', { hasText: 'Unread' }).getByRole('listitem').all();
  await shows(price, '$1,200 → $999.50');
  await shows(price, '16.7%');
  await price.getByRole('img', { name: 'Down' }).waitFor();
  expect((await price.locator('polyline').getAttribute('points')).split(' ')).toHaveLength(3);
  expect([await wording.locator('del').textContent(), await wording.locator('ins').textContent()]).toEqual([
    '30',
    '14',
  ]);
  await badge().toBe('2');

  const [opened] = await Promise.all([rig.extension.context.waitForEvent('page'), wording.getByRole('link').click()]);
  await opened.getByRole('heading', { name: 'Why did this fire?' }).waitFor();
  await badge().toBe('1');
  await opened.close();

  await popup.bringToFront();
  await button(popup, 'Mark all read').click();
  await badge().toBe('');
});

test('check now, pause, and delete with undo', async () => {
  const kettle = await rig.watch({ name: 'Kettle', paused: false, ...priceField });
  await kettle.check(priced('$10'));
  popup = await openPopup(rig);

  rig.site.set(kettle.path, priced('$9'));
  await button(popup, 'Check now').click();
  await shows(popup.getByRole('tabpanel'), '$9');
  await button(popup, 'Pause').click();
  await expect.poll(async () => (await kettle.status()).paused).toBe(true);

  await button(popup, 'Delete').click();
  await popup.getByText('Watch your first field').waitFor();
  await button(popup, 'Undo').click();
  await expect.poll(() => kettle.status()).toBeDefined();
  expect(await kettle.changes()).toHaveLength(1);
});

test('the current page’s watches come first', async () => {
  const here = await rig.watch({ name: 'Here', ...priceField }, priced('$1'));
  await rig.watch({ name: 'Elsewhere', ...priceField });
  const tab = await rig.extension.context.newPage();
  await tab.goto(rig.site.url(`${here.path}?utm_source=mail`));
  popup = await openPopup(rig, tab);
  await expect
    .poll(() => popup.getByRole('tabpanel').getByRole('link').allTextContents())
    .toEqual(['Here', 'Elsewhere']);
  await shows(popup.locator('section', { hasText: 'On this page' }), 'Here');
  expect(await button(popup, 'Watch price and stock').isEnabled()).toBe(true);
  await tab.close();
});

test('the picker opens on the current page', async () => {
  rig.site.set('/shop', priced('$1'));
  const tab = await rig.extension.context.newPage();
  await tab.goto(rig.site.url('/shop'));
  popup = await openPopup(rig, tab);
  await button(popup, 'Watch a field').dispatchEvent('click');
  await panelOf(tab).waitFor();
  await tab.close();
});

test('a broken watch shows its cause and its fix', async () => {
  const account = await rig.watch({ name: 'Account', ...priceField });
  const signIn = page('<form><input type="password"></form>', { title: 'Sign in' });
  await account.outcomes(priced('$1'), signIn, signIn, signIn);
  popup = await openPopup(rig);
  await shows(popup.getByRole('tabpanel'), (await account.status()).reason);
  const [opened] = await Promise.all([
    rig.extension.context.waitForEvent('page'),
    button(popup, 'Sign in again').click(),
  ]);
  await opened.waitForURL(rig.site.url(account.path));
  await opened.close();
});
