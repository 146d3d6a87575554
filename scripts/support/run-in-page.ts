import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';

/** Runs the `run` export of a module inside an extension page, where it can use the extension's own store. */
export async function runInPage(page: Page, entry: URL, argument: unknown): Promise<void> {
  const entryPoints = [fileURLToPath(entry)];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'loaded' });
  await page.evaluate(`(() => { ${outputFiles[0]?.text}; return loaded.run(${JSON.stringify(argument)}); })()`);
}
