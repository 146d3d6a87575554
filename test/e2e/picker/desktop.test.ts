import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { startShop } from '@/scripts/demo/shop';
import { launchExtension } from '@/scripts/support/extension';
import { panelOf } from '@/scripts/support/picker';
import { SCREEN, startDesktop } from '../../support/desktop';

/** The prompt is no window that could be waited for, and it ignores keys for a moment after it appears. */
const PROMPT_SETTLES = 3000;

test('the real menu and permission prompt lead to a notification that opens the change', async () => {
  const [desktop, shop] = await Promise.all([startDesktop(), startShop()]);
  onTestFinished(() => shop.site.close().then(desktop.close));
  const args = ['--window-position=0,0', `--window-size=${SCREEN.width},${SCREEN.height}`];
  const extension = await launchExtension({ hosts: [], headless: false, env: desktop.env, args });
  onTestFinished(() => extension.close());
  const { context, worker, api } = extension;
  const opened = (route) => context.pages().some((tab) => tab.url().includes(route));
  await expect.poll(() => opened('#/welcome')).toBe(true);
  const page = await context.newPage();
  await page.goto(shop.url('/products/lever-machine'));
  const panel = panelOf(page);

  const { newWindow, click } = desktop;
  async function watchThisField(...answer) {
    const price = await page.locator('.price').boundingBox();
    const top = await page.evaluate(() => screenY + outerHeight - innerHeight);
    await newWindow(() => click(price.x + price.width / 2, top + price.y + price.height / 2, 3));
    await desktop.xdotool('key', 'w');
    await panel.getByText('$1,200').waitFor();
    await pause(PROMPT_SETTLES);
    await desktop.xdotool('key', '--delay', 200, ...answer);
  }

  // The focus starts on Deny. After a refusal, asking again saves the choices that were made.
  await watchThisField('space');
  await panel.getByRole('button', { name: 'Start watching' }).click();
  await panel.getByText('Fieldwatch may not read coffee.localhost yet').waitFor();
  expect(await api.watches()).toEqual([]);
  await watchThisField('Tab', 'space');
  await panel.getByText('First reading taken').waitFor();
  expect((await worker.evaluate(() => chrome.permissions.getAll())).origins).toEqual(['http://coffee.localhost/*']);

  // No API reads a notification back, so its words are noted on their way to the real one.
  await worker.evaluate(() => {
    const { create } = chrome.notifications;
    chrome.notifications.create = (id, options) => {
      globalThis.notified = options;
      return create(id, options);
    };
  });
  shop.advance();
  const notification = await newWindow(() => api.check());
  expect(await worker.evaluate(() => globalThis.notified.message)).toBe('Price $1,200 → $999.50');
  expect(await extension.badge()).toBe('1');

  await click(notification.x + notification.width / 2, notification.y + notification.height / 2);
  const [change] = await api.changes((await api.watches())[0].id);
  await expect.poll(() => opened(`#/change/${change.id}`)).toBe(true);
});
