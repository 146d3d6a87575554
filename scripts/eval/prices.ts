import { join } from 'node:path';
import { magnitudeOf } from '@/lib/model/record';
import { share } from '../support/share';
import { readJsonLines, type Suite } from '../support/suites';
import { readInChromium } from './values/in-chromium';

interface PriceRow {
  text: string | null;
  amount: string | null;
}

export const measure: Suite = async (data) => {
  const rows = await readJsonLines<PriceRow>(join(data, 'prices.jsonl'));
  const values = await readInChromium('money', rows);
  const answers = rows.map(
    ({ amount }, index) => magnitudeOf(values[index]) === (amount === null ? undefined : Number(amount)),
  );
  return [share('Right amount from the text alone', answers, 99)];
};
