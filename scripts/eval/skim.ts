import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readHistories } from '../support/histories';
import { loadInBrowser } from '../support/in-browser';
import type * as Compare from '../support/skim/compare';
import { generatedSeries } from '../support/skim/generated-markup';
import { type Figure, readGzip, type Suite } from '../support/suites';

const COMMON_LISTS = ['ul > li', 'table tr', 'nav a', '.row', 'select > option'];
const COMMON_FIELDS = [':scope', 'a', 'div span', 'td:nth-child(2)'].map((selector, index) => ({
  name: `f${index}`,
  selector,
}));

async function savedPages(data: string): Promise<Compare.Series[]> {
  const series: Compare.Series[] = [];
  for (const folder of ['products', 'lists']) {
    for (const file of (await readdir(join(data, folder))).filter((name) => name.endsWith('.gz'))) {
      const markup = (await readGzip(join(data, folder, file))).toString();
      // Twice, so that the second reading uses the rows that the first left known.
      series.push(...COMMON_LISTS.map((item) => ({ item, fields: COMMON_FIELDS, pages: [markup, markup] })));
    }
  }
  return series;
}

/** The short cut beside a full parse, on every real page and on generated markup. */
export const measure: Suite = async (data) => {
  const histories = (await readHistories(data)).filter(({ kind }) => kind === 'html');
  const sets: [string, Compare.Series[], number][] = [
    [
      'page histories',
      histories.map(({ item, fields, snapshots }) => ({
        item,
        fields,
        pages: snapshots.map(({ body }) => body.toString()),
      })),
      1,
    ],
    ['other saved pages', await savedPages(data), 5],
    ['generated markup', generatedSeries(Number(process.env.SEED ?? 1), 10_000), 1000],
  ];
  const browser = await loadInBrowser<typeof Compare>(new URL('../support/skim/compare.ts', import.meta.url));
  const figures: Figure[] = [];
  for (const [name, series, batch] of sets) {
    const parts: Compare.Comparison[] = [];
    for (let from = 0; from < series.length; from += batch)
      parts.push(await browser.call('compareWithFullParse', series.slice(from, from + batch)));
    const sum = (count: (part: Compare.Comparison) => number): number =>
      parts.reduce((total, part) => total + count(part), 0);
    const different = parts.flatMap((part) => part.different).sort((a, b) => a.markup.length - b.markup.length);
    for (const example of different.slice(0, 3)) console.log(JSON.stringify(example).slice(0, 2000));
    figures.push({
      name,
      measured: `${sum((part) => part.pages)} readings, ${sum((part) => part.skimmed)} skimmed (${sum((part) => part.withRows)} with rows, ${sum((part) => part.repeats)} as before), ${different.length} different`,
      target: 'none different',
      met: different.length === 0,
    });
  }
  await browser.close();
  return figures;
};
