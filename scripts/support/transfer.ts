import type { Page } from 'playwright-core';

type Upload = string | { name: string; mimeType: string; buffer: Buffer };

export async function openTransfer(dashboard: Page): Promise<void> {
  await dashboard.bringToFront();
  await dashboard.evaluate(() => {
    location.hash = '#/transfer';
  });
  await dashboard.getByRole('heading', { name: 'Import and export' }).waitFor();
}

/** Chooses a file on the import screen, and waits for its preview. */
export async function previewImport(dashboard: Page, file: Upload): Promise<void> {
  await openTransfer(dashboard);
  await dashboard.locator('input[type=file]').setInputFiles(file);
  await dashboard.getByRole('heading', { name: /^Review the/ }).waitFor();
}

export async function confirmImport(dashboard: Page): Promise<void> {
  await dashboard.getByRole('button', { name: /^(Import|Restore)\b/ }).click();
  await dashboard.getByRole('link', { name: 'See your watches' }).waitFor();
}

/** Clicks a button of the export screen, and gives the path of the file that it saved. */
export async function downloadWith(dashboard: Page, button: string): Promise<string> {
  await openTransfer(dashboard);
  const [download] = await Promise.all([
    dashboard.waitForEvent('download'),
    dashboard.getByRole('button', { name: button, exact: true }).click(),
  ]);
  return download.path();
}

export function upload(name: string, content: unknown): Upload {
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  return { name, mimeType: 'application/octet-stream', buffer };
}
