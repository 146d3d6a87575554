import { join } from 'node:path';
import { share } from '../support/share';
import { readJsonLines, type Suite } from '../support/suites';
import { readInChromium } from './values/in-chromium';

interface DateRow {
  text: string;
  lang: string;
  iso: string;
  set: string;
}

export const measure: Suite = async (data) => {
  const rows = await readJsonLines<DateRow>(join(data, 'dates.jsonl'));
  const values = await readInChromium('date', rows);
  const answers = rows.map(({ iso }, index) => String(values[index]).slice(0, 10) === iso.slice(0, 10));
  const ofPages = answers.filter((_, index) => rows[index]?.set === 'pages');
  return [share('Right day, strings from pages', ofPages, 98), share('Right day, all strings', answers, 92)];
};
