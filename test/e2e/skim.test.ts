import { expect, test } from 'vitest';
import { loadInBrowser } from '@/scripts/support/in-browser';
import { generatedSeries } from '@/scripts/support/skim/generated-markup';

test('skimming generated markup gives exactly the rows of a full parse', async () => {
  const browser = await loadInBrowser(new URL('../../scripts/support/skim/compare.ts', import.meta.url));
  const result = await browser.call('compareWithFullParse', generatedSeries(7, 2000)).finally(() => browser.close());
  expect(result.different.slice(0, 1)).toEqual([]);
  expect(result.repeats).toBeGreaterThan(1000);
  expect(result.withRows).toBeGreaterThan(1000);
});
