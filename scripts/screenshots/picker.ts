import { startShop } from '../demo/shop';
import type { Extension } from '../support/extension';
import { watchThisField } from '../support/picker';

/** The picker on the demo shop, after one right-click on a price. */
export async function shootPicker(extension: Extension, file: string): Promise<void> {
  const shop = await startShop();
  const page = await extension.context.newPage();
  try {
    await page.goto(shop.url('/'));
    const panel = await watchThisField(extension, page.locator('.price').first());
    await panel.getByRole('option', { name: '(automatic)' }).waitFor({ state: 'attached' });
    await panel.getByRole('heading').hover();
    await page.locator('.mark-pointer').waitFor({ state: 'detached' });
    await page.screenshot({ path: file });
  } finally {
    await page.close();
    await shop.site.close();
  }
}
