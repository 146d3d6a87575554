import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium, type Page } from 'playwright-core';
import { LOOPBACK_ONLY_FLAGS, QUIET_FLAGS } from './chromium-flags';
import { findChromium } from './find-browser';

type Functions<Module> = { [Name in keyof Module]: (...args: never[]) => unknown };

export interface BrowserModule<Module extends Functions<Module>> {
  page: Page;
  /** Arguments and result travel as JSON. */
  call<Name extends keyof Module & string>(
    name: Name,
    ...args: Parameters<Module[Name]>
  ): Promise<Awaited<ReturnType<Module[Name]>>>;
  close(): Promise<void>;
}

/** Bundles a module into a blank Chromium page, for measuring stages that need the browser's own parser. */
export async function loadInBrowser<Module extends Functions<Module>>(entry: URL): Promise<BrowserModule<Module>> {
  const bundle = await build({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'loaded',
    logLevel: 'error',
  });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...QUIET_FLAGS, ...LOOPBACK_ONLY_FLAGS],
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle.outputFiles[0]?.text });
  return {
    page,
    async call(name, ...args) {
      const source = `loaded.${name}(...JSON.parse(${JSON.stringify(JSON.stringify(args))}))`;
      return JSON.parse(await page.evaluate(`(async () => JSON.stringify((await ${source}) ?? null))()`));
    },
    close: () => browser.close(),
  };
}
