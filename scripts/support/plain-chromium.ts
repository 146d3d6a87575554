import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Browser, launch, type Page } from 'puppeteer-core';
import type { ScriptingApi } from '@/lib/client/api';
import { placeBuild } from './build-copy';
import { LOOPBACK_ONLY_FLAGS, QUIET_FLAGS } from './chromium-flags';
import { apiCallSource, type LaunchOptions, remoteApi } from './extension';
import { findChromium } from './find-browser';
import { homeFor } from './home';

export interface Session {
  browser: Browser;
  /** An open dashboard, which `api` calls into. */
  dashboard: Page;
  api: ScriptingApi;
  url(path: string): string;
  close(): Promise<void>;
}

/** An unpacked extension's id, and so its stored data, would otherwise depend on the folder that it is in. */
const KEY = Buffer.from('fieldwatch').toString('base64');
const ID = 'mbacghkmgbngkhcdhmmalkaoojdhhedn';

/** A new profile shows the icon, and so the badge, on its toolbar. */
async function pinIcon(folder: string): Promise<void> {
  const isNew = await mkdir(folder, { recursive: true });
  if (isNew) await writeFile(join(folder, 'Preferences'), JSON.stringify({ extensions: { pinned_extensions: [ID] } }));
}

export function apiOf(dashboard: Page): ScriptingApi {
  return remoteApi(async (method, args) =>
    JSON.parse((await dashboard.evaluate(apiCallSource(method, args))) as string),
  );
}

/**
 * Runs the release build in a Chromium that behaves as a person's does. A test driver's defaults would turn off the
 * sandbox, take over downloads and dialogs, and make every tab think that it is in front.
 */
export async function launchPlainChromium(options: LaunchOptions = {}): Promise<Session> {
  const { home, release } = await homeFor(options.home);
  const build = await placeBuild(home, options, { key: KEY });
  await pinIcon(join(home, 'profile', 'Default'));
  const browser = await launch({
    executablePath: findChromium(),
    pipe: true,
    ignoreDefaultArgs: true,
    defaultViewport: null,
    networkEnabled: false,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    env: { ...process.env, ...options.env },
    args: [
      `--user-data-dir=${join(home, 'profile')}`,
      `--load-extension=${build}`,
      '--window-size=1280,900',
      '--no-default-browser-check',
      '--hide-crash-restore-bubble',
      // Without these, a machine with no desktop session waits on a keyring.
      '--password-store=basic',
      '--use-mock-keychain',
      ...QUIET_FLAGS,
      ...(options.headless === false ? [] : ['--headless', '--disable-dev-shm-usage']),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(options.online ? [] : LOOPBACK_ONLY_FLAGS),
      ...(options.args ?? []),
      'about:blank',
    ],
  });
  const url = (path: string): string => `chrome-extension://${ID}/${path}`;
  const close = (): Promise<void> => browser.close().finally(release);
  try {
    await browser.waitForTarget((target) => target.url() === url('background.js'));
    const dashboard = (await browser.pages()).find((page) => page.url() === 'about:blank') ?? (await browser.newPage());
    await dashboard.goto(url('dashboard.html'));
    await dashboard.waitForFunction(() => 'fieldwatch' in window, { polling: 50 });
    return { browser, dashboard, api: apiOf(dashboard), url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
