import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { buildFolder, copyBuild, LOOPBACK_HOSTS } from './build-copy';
import type { LaunchOptions } from './extension';
import { findFirefox } from './find-browser';
import { homeFor } from './home';
import { apiOf, type Session } from './plain-chromium';

const ADD_ON_ID = '{6f1d3c52-8a47-4b0e-9c35-2e7b5d90a4f1}';
const UUID = '0b5a7c1e-3d42-4f68-9a10-5c2e8d7f6b34';
/** A host that Firefox does not treat as secure, as it does loopback names. */
export const PLAIN_HOST = 'plain.test';

const preferences = {
  'extensions.webextensions.uuids': JSON.stringify({ [ADD_ON_ID]: UUID }),
  // The build is installed for good, so that it is still there after a restart.
  'xpinstall.signatures.required': false,
  'extensions.autoDisableScopes': 0,
  'extensions.enabledScopes': 5,
  'alerts.useSystemBackend': false,
  'network.dns.localDomains': PLAIN_HOST,
  // Any other name is left unresolved, and any other address unreached.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.cookie.cookieBehavior': 5,
};

/** Runs the release build in Firefox, and opens none of its pages. */
export async function startFirefox(options: LaunchOptions = {}): Promise<Pick<Session, 'browser' | 'close'>> {
  const { home, release } = await homeFor(options.home);
  const profile = join(home, 'profile');
  const hosts = options.hosts ?? [...LOOPBACK_HOSTS, `http://${PLAIN_HOST}/*`];
  await copyBuild(options.build ?? buildFolder('firefox'), join(profile, 'extensions', ADD_ON_ID), hosts);
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: options.headless ?? true,
    userDataDir: profile,
    defaultViewport: null,
    networkEnabled: false,
    extraPrefsFirefox: preferences,
    env: { ...process.env, ...options.env },
    args: options.args,
  });
  return { browser, close: () => browser.close().finally(release) };
}

/** Runs the release build in a new Firefox profile, where the first-run page gives the dashboard. */
export async function launchFirefox(options: LaunchOptions = {}): Promise<Session> {
  const { browser, close } = await startFirefox(options);
  const url = (path: string): string => `moz-extension://${UUID}/${path}`;
  try {
    const dashboard = await pageAt(browser, url('dashboard.html'));
    await dashboard.waitForFunction(() => 'fieldwatch' in window, { polling: 50 });
    return { browser, dashboard, api: apiOf(dashboard), url, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Firefox lets no driver navigate to an extension's page, nor tells it the address of one that is open. */
export async function pageAt(browser: Browser, address: string): Promise<Page> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await pause(100)) {
    for (const page of await browser.pages()) {
      const shown = await page.evaluate(() => location.href).catch(() => '');
      if (shown.startsWith(address)) return page;
    }
  }
  throw new Error(`No tab opened ${address}.`);
}
