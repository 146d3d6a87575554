import { join } from 'node:path';
import { fieldSchema } from '@/lib/model/field';
import { normaliserFor } from '@/lib/normalise/normalise';
import { readJsonLines, type Suite } from '../support/suites';
import { share } from './values/share';

interface DateRow {
  text: string;
  lang: string;
  iso: string;
  set: string;
}

const field = fieldSchema.parse({ name: 'date', selector: 'p', type: 'date' });

async function isRightDay({ text, lang, iso }: DateRow): Promise<boolean> {
  const normalise = await normaliserFor(field, { locale: lang, baseUrl: '', fetchedAt: Date.now() });
  return String(normalise(text).value).slice(0, 10) === iso.slice(0, 10);
}

export const measure: Suite = async (data) => {
  const rows = await readJsonLines<DateRow>(join(data, 'dates.jsonl'));
  const answers = await Promise.all(rows.map(isRightDay));
  const ofPages = answers.filter((_, index) => rows[index]?.set === 'pages');
  return [share('Right day, strings from pages', ofPages, 98), share('Right day, all strings', answers, 92)];
};
