import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium, type Page } from 'playwright-core';
import { LOOPBACK_ONLY_FLAGS, QUIET_FLAGS } from './chromium-flags';
import { findChromium } from './find-browser';

type Functions<Module> = { [Name in keyof Module]: (...args: never[]) => unknown };

/** Calls one of a module's functions. Arguments and result travel as JSON. */
export type CallInPage<Module extends Functions<Module>> = <Name extends keyof Module & string>(
  name: Name,
  ...args: Parameters<Module[Name]>
) => Promise<Awaited<ReturnType<Module[Name]>>>;

export interface BrowserModule<Module extends Functions<Module>> {
  page: Page;
  call: CallInPage<Module>;
  close(): Promise<void>;
}

/** Bundles a module into a page. In an extension page it can use the extension's own store. */
export async function loadInPage<Module extends Functions<Module>>(
  page: Page,
  entry: URL,
): Promise<CallInPage<Module>> {
  const entryPoints = [fileURLToPath(entry)];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    write: false,
    globalName: 'loaded',
    logLevel: 'error',
  });
  await page.evaluate(`(() => { ${outputFiles[0]?.text}; self.loaded = loaded; })()`);
  return async (name, ...args) => {
    const source = `loaded.${name}(...JSON.parse(${JSON.stringify(JSON.stringify(args))}))`;
    return JSON.parse(await page.evaluate(`(async () => JSON.stringify((await ${source}) ?? null))()`));
  };
}

/** Bundles a module into a blank Chromium page, for measuring stages that need the browser's own parser. */
export async function loadInBrowser<Module extends Functions<Module>>(entry: URL): Promise<BrowserModule<Module>> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...QUIET_FLAGS, ...LOOPBACK_ONLY_FLAGS],
  });
  const page = await browser.newPage();
  return { page, call: await loadInPage<Module>(page, entry), close: () => browser.close() };
}
