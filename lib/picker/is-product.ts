import { leavesOf } from '@/lib/anchor/list/leaves';
import { holds } from '@/lib/anchor/path';
import { isMoney } from '@/lib/model/record';
import { firstList } from './choose-list';
import { digitsOf } from './digits';
import type { SampleRecord } from './protocol';

const MOST_SEARCHED = 2000;

/** Whether the page sells one thing. A catalogue has prices too, but each is in a row that links to its own page. */
export function isProductPage(page: Document, { values }: SampleRecord): boolean {
  if (values.price === null && values.availability === null) return false;
  const price = leavesOf(page.body, MOST_SEARCHED).find(
    (leaf) => isMoney(values.price) && digitsOf(leaf.textContent ?? '') === digitsOf(values.price.amount),
  );
  const list = price && firstList(price);
  const row = list?.rows.find((candidate) => price && holds(candidate, price));
  const isCatalogue =
    row && !row.querySelector('h1') && list?.plan.fields.some(({ attribute }) => attribute === 'href');
  return !isCatalogue;
}
