import { leavesOf } from '@/lib/anchor/list/leaves';
import { holds } from '@/lib/anchor/path';
import { firstList } from './choose-list';
import type { SampleRecord } from './protocol';

const MOST_SEARCHED = 2000;

/** Whether the page sells one thing. A catalogue has prices too, but each is in a row that links to its own page. */
export function isProductPage(page: Document, { values, raw }: SampleRecord): boolean {
  if (values.price === null && values.availability === null) return false;
  const price = leavesOf(page.body, MOST_SEARCHED).find((leaf) => leaf.textContent?.trim() === raw.price);
  const list = price && firstList(price);
  const row = list?.rows.find((candidate) => price && holds(candidate, price));
  const isCatalogue =
    row && !row.querySelector('h1') && list?.plan.fields.some(({ attribute }) => attribute === 'href');
  return !isCatalogue;
}
