import type { FieldType } from '@/lib/model/field';
import type { Value } from '@/lib/model/record';
import { loadInBrowser } from '../../support/in-browser';
import type * as Cells from './read-cells';

/** Chromium's Intl knows fewer languages than Node's, so values are read where the extension reads them. */
export async function readInChromium(type: FieldType, samples: Cells.Sample[]): Promise<Value[]> {
  const browser = await loadInBrowser<typeof Cells>(new URL('read-cells.ts', import.meta.url));
  return browser.call('readCells', type, samples).finally(browser.close);
}
