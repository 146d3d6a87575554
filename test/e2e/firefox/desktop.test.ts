import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { launchFirefox, pageAt, startFirefox } from '@/scripts/support/firefox';
import { homeFor } from '@/scripts/support/home';
import { apiOf } from '@/scripts/support/plain-chromium';
import { startSite } from '@/scripts/support/site';
import { startDesktop } from '../../support/desktop';
import { page } from '../../support/pages';

/** The prompt ignores keys for a moment after it appears. */
const PROMPT_SETTLES = 2000;

test('after a restart, the real menu and prompt watch a script-drawn price, and its notification opens the change', {
  timeout: 240_000,
}, async () => {
  const [desktop, site, { home, release }] = await Promise.all([startDesktop(), startSite(), homeFor()]);
  const installed = await launchFirefox({ home, hosts: [] });
  await installed.close();
  const { browser, close } = await startFirefox({ home, hosts: [], headless: false, env: desktop.env });
  onTestFinished(() => close().then(() => Promise.all([desktop.close(), site.close(), release()])));

  const { newWindow, click } = desktop;
  const setPrice = (price) =>
    site.set('/price.js', { body: `p.textContent = '${price}'`, headers: { 'content-type': 'text/javascript' } });
  setPrice('$1,200');
  site.set('/kettle', {
    body: page('<p>Price: <b id="p"></b></p><script src="/price.js"></script>', { title: 'Kettle' }),
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  const tab = await browser.newPage();
  await tab.goto(site.url('/kettle', 'shop.localhost'));
  await tab.bringToFront();
  const [x, y] = await tab.$eval('#p', (price) => {
    const box = price.getBoundingClientRect();
    return [window.mozInnerScreenX + box.x + box.width / 2, window.mozInnerScreenY + box.y + box.height / 2];
  });
  await newWindow(() => click(x, y, 3));
  await newWindow(() => desktop.xdotool('key', 'Up', 'Return'));
  await pause(PROMPT_SETTLES);
  await desktop.xdotool('key', 'alt+a');

  await expect.poll(() => tab.$('>>> [role=dialog]')).not.toBeNull();
  const panel = await tab.$('>>> [role=dialog]');
  // The page's policy forbids inline styles, and must not take the panel's away.
  expect(await panel.evaluate((element) => getComputedStyle(element).position)).not.toBe('static');
  await tab.locator('::-p-text(Start watching)').click();
  const panelText = () => tab.$eval('>>> [role=dialog]', ({ textContent }) => textContent);
  await expect.poll(panelText, { timeout: 60_000 }).toMatch('First reading taken');
  await tab.locator('::-p-text(Open in dashboard)').click();
  const dashboard = await pageAt(browser, installed.url('dashboard.html'));
  await dashboard.waitForFunction(() => 'fieldwatch' in window, { polling: 50 });
  const api = apiOf(dashboard);
  expect(await api.watches()).toMatchObject([{ render: {}, fields: [{ type: 'money' }] }]);
  expect(await dashboard.evaluate(() => chrome.permissions.getAll())).toMatchObject({
    origins: ['http://shop.localhost/*'],
  });

  setPrice('$999.50');
  const notification = await newWindow(() => api.check());
  await click(notification.x + notification.width / 2, notification.y + notification.height / 2);
  const [change] = await api.changesAfter();
  const opened = await pageAt(browser, installed.url(`dashboard.html#/change/${change.id}`));
  await expect.poll(() => opened.evaluate(() => document.body.textContent)).toMatch(/\$1,200.*\$999\.50/s);
});
