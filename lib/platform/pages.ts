import { browser } from './browser';

/** Each part is one segment of the dashboard's route, as in `dashboardUrl('change', id)`. */
export function dashboardUrl(...route: string[]): string {
  return browser.runtime.getURL(`dashboard.html#/${route.map(encodeURIComponent).join('/')}`);
}

export async function openTab(url: string): Promise<void> {
  await browser.tabs.create({ url });
}

/** Someone who is already using the dashboard is not taken away from it. */
export async function openWelcome(): Promise<void> {
  const openScreens = await browser.runtime.getContexts({ contextTypes: ['TAB'] });
  await browser.tabs.create({ url: dashboardUrl('welcome'), active: openScreens.length === 0 });
}
