import { readFile } from 'node:fs/promises';
import type { BrowserContext } from 'playwright-core';

const SIZES = [16, 32, 48, 96, 128];

/** Browsers take only bitmaps as an extension's icon, so they are drawn from the SVG. */
export async function drawIcons(context: BrowserContext): Promise<void> {
  const page = await context.newPage();
  await page.setContent(`<body style="margin:0">${await readFile('public/icon/icon.svg', 'utf8')}`);
  for (const size of SIZES) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `public/icon/${size}.png`, omitBackground: true, scale: 'css' });
  }
  await page.close();
}
