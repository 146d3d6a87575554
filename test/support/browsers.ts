import { launchFirefox } from '@/scripts/support/firefox';
import { launchPlainChromium } from '@/scripts/support/plain-chromium';

/** For `describe.each`. */
export const browsers = [
  ['Chromium', launchPlainChromium],
  ['Firefox', launchFirefox],
];

export async function valuesOf(watch) {
  return (await watch.records()).map(({ values }) => values);
}

export function tabsOf({ dashboard }) {
  return dashboard.evaluate(async () =>
    (await chrome.tabs.query({})).map(({ id, active, url }) => ({ id, active, url })),
  );
}
