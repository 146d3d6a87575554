import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { MachineNumber, Row } from '@/lib/model/record';
import { loadInBrowser } from '../support/in-browser';
import { type Figure, readGzip, type Suite } from '../support/suites';
import type * as ProductPage from './values/product-page';

type Labels = Partial<Record<'price' | 'sku' | 'availability', string[]>>;
type Answer = [right: unknown[], given: unknown];

interface Page {
  labels: Labels;
  row: Row;
}

/** The shop's own address is withheld, so that nothing can depend on knowing the shop. */
const ADDRESS = 'http://shop.localhost/';

/** A wrong answer counts both as a false one and as a miss. */
function f1(answers: Answer[]): number {
  const given = answers.filter(([, answer]) => answer !== null);
  const hits = given.filter(([right, answer]) => right.includes(answer)).length;
  return (2 * hits) / (given.length + answers.filter(([right]) => right.length > 0).length);
}

const price = ({ labels, row }: Page): Answer => [
  (labels.price ?? []).map(Number),
  row.price ? Number((row.price as MachineNumber).digits) : null,
];
const sku = ({ labels, row }: Page): Answer => [labels.sku ?? [], row.sku];
/** The benchmark has two states, and takes a page that is not clearly out of stock to be in stock. */
const stock = ({ labels, row }: Page): Answer => [
  labels.availability ?? [],
  row.availability === 'out_of_stock' ? 'OutOfStock' : 'InStock',
];
const statedStock = (page: Page): Answer => [stock(page)[0], page.row.availability && stock(page)[1]];

function figure(name: string, pages: Page[], answerOf: (page: Page) => Answer, target?: number): Figure {
  const [all = 0, ...halves] = [pages, ...[0, 1].map((half) => pages.filter((_, index) => index % 2 === half))].map(
    (part) => f1(part.map(answerOf)),
  );
  const measured = `${all.toFixed(3)} (halves ${halves.map((half) => half.toFixed(3)).join(' and ')})`;
  return { name, measured, ...(target && { target: String(target), met: all >= target }) };
}

export const measure: Suite = async (data) => {
  const truth: Record<string, Labels> = JSON.parse(await readFile(join(data, 'products/truth.json'), 'utf8'));
  const browser = await loadInBrowser<typeof ProductPage>(new URL('values/product-page.ts', import.meta.url));
  const pages: Page[] = [];
  try {
    for (const id of Object.keys(truth).sort()) {
      const html = String(await readGzip(join(data, `products/${id}.html.gz`)));
      pages.push({ labels: truth[id] ?? {}, row: await browser.call('readProductPage', html, ADDRESS) });
    }
  } finally {
    await browser.close();
  }
  return [
    figure('Price F1', pages, price, 0.92),
    figure('SKU F1', pages, sku, 0.84),
    figure('Availability F1', pages, stock, 0.96),
    figure('Availability F1 with unknown as a miss', pages, statedStock),
  ];
};
