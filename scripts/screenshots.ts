import type { Page } from 'playwright-core';
import { drawIcons } from './screenshots/icons';
import { shootPicker } from './screenshots/picker';
import { stageScene } from './screenshots/scene';
import { launchExtension } from './support/extension';

const file = (name: string): string => `docs/images/${name}.png`;

async function shoot(page: Page, name: string, readyWhen: string, height: number, width = 1200): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.locator(readyWhen).first().waitFor();
  await page.screenshot({ path: file(name), animations: 'disabled' });
  console.log(file(name));
}

const extension = await launchExtension();
try {
  const { api, context, dashboard, url } = extension;
  await drawIcons(context);
  const site = await stageScene(extension);

  // The popup takes the tab in front for the current page.
  const [popup, behind] = [await context.newPage(), await context.newPage()];
  await behind.goto(site.url('/water', 'water.localhost'));
  await popup.goto(url('popup.html'));
  await shoot(popup, 'popup', '.sparkline', 580, 420);

  await dashboard.bringToFront();
  await dashboard.reload();
  await shoot(dashboard, 'dashboard', '.watch-name', 680);
  await dashboard.goto(url(`dashboard.html#/change/${(await api.changes('demo-price')).at(-1)?.id}`));
  await shoot(dashboard, 'change', '.chart canvas', 980);
  await dashboard.emulateMedia({ colorScheme: 'dark' });
  await dashboard.goto(url('dashboard.html#/watch/demo-list'));
  await shoot(dashboard, 'records', 'main:has(.records-table) .chart canvas', 970);
  await site.close();
  await shootPicker(extension, file('picker'));
} finally {
  await extension.close();
}
