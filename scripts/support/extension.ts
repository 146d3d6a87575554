import { join } from 'node:path';
import { type BrowserContext, chromium, type Page, type Worker } from 'playwright-core';
import type { ScriptingApi } from '@/lib/client/api';
import { placeBuild } from './build-copy';
import { LOOPBACK_ONLY_FLAGS, QUIET_FLAGS } from './chromium-flags';
import { findChromium } from './find-browser';
import { homeFor } from './home';

export interface LaunchOptions {
  /** Holds the profile and the copy of the build, and outlives the browser. Without it both are temporary. */
  home?: string;
  build?: string;
  hosts?: string[];
  headless?: boolean;
  /** Let the browser reach real sites. */
  online?: boolean;
  args?: string[];
  env?: Record<string, string>;
  timezoneId?: string;
}

export interface Extension {
  context: BrowserContext;
  /** An open dashboard, which `api` calls into. */
  dashboard: Page;
  api: ScriptingApi;
  worker: Worker;
  url(path: string): string;
  killWorker(): Promise<void>;
  badge(): Promise<string>;
  close(): Promise<void>;
}

/** `window.fieldwatch` of a page in a driven browser, as an object to call from Node. */
export function remoteApi(call: (method: string, args: unknown[]) => Promise<unknown>): ScriptingApi {
  return new Proxy({} as ScriptingApi, {
    get: (_target, method: string) => (method === 'then' ? undefined : (...args: unknown[]) => call(method, args)),
  });
}

/** Source text that calls the scripting API. JSON crosses a driver far faster than its own object encoding. */
export function apiCallSource(method: string, args: unknown[]): string {
  const literal = JSON.stringify(JSON.stringify(args.filter((argument) => argument !== undefined)));
  return `fieldwatch.${method}(...JSON.parse(${literal})).then((result) => JSON.stringify(result ?? null))`;
}

/** Runs the release build in Chromium. */
export async function launchExtension(options: LaunchOptions = {}): Promise<Extension> {
  const { home, release } = await homeFor(options.home);
  const build = await placeBuild(home, options);
  const headless = options.headless ?? true;
  const context = await chromium.launchPersistentContext(join(home, 'profile'), {
    executablePath: findChromium(),
    headless,
    viewport: headless ? { width: 1280, height: 800 } : null,
    timezoneId: options.timezoneId,
    env: { ...process.env, ...options.env },
    args: [
      `--disable-extensions-except=${build}`,
      `--load-extension=${build}`,
      ...QUIET_FLAGS,
      ...(options.online ? [] : LOOPBACK_ONLY_FLAGS),
      ...(options.args ?? []),
    ],
  });
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  const url = (path: string): string => new URL(path, worker.url()).href;
  const dashboard = await context.newPage();
  await dashboard.goto(url('dashboard.html'));
  await dashboard.waitForFunction(() => 'fieldwatch' in window);

  return {
    context,
    dashboard,
    worker,
    url,
    api: remoteApi(async (method, args) => JSON.parse(await dashboard.evaluate(apiCallSource(method, args)))),
    badge: () => dashboard.evaluate(() => chrome.action.getBadgeText({})),
    async killWorker() {
      const session = await context.newCDPSession(dashboard);
      await session.send('ServiceWorker.enable');
      await session.send('ServiceWorker.stopAllWorkers');
      await session.detach();
    },
    async close() {
      await context.close();
      await release();
    },
  };
}
