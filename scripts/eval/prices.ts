import { join } from 'node:path';
import { fieldSchema } from '@/lib/model/field';
import { magnitudeOf } from '@/lib/model/record';
import { normaliserFor } from '@/lib/normalise/normalise';
import { readJsonLines, type Suite } from '../support/suites';
import { share } from './values/share';

interface PriceRow {
  text: string | null;
  amount: string | null;
}

export const measure: Suite = async (data) => {
  const rows = await readJsonLines<PriceRow>(join(data, 'prices.jsonl'));
  const field = fieldSchema.parse({ name: 'price', selector: 'p', type: 'money' });
  const normalise = await normaliserFor(field, { baseUrl: '', fetchedAt: Date.now() });
  const answers = rows.map(
    ({ text, amount }) => magnitudeOf(normalise(text).value) === (amount === null ? undefined : Number(amount)),
  );
  return [share('Right amount from the text alone', answers, 99)];
};
