import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadInBrowser } from '../support/in-browser';
import { share } from '../support/share';
import { readGzip, type Suite } from '../support/suites';
import type * as InPage from './lists/in-page';
import { seeded } from './redesigns/random';
import { readHistories } from './redesigns/sources';

const CLICKS = 5;
const LEAST_F1 = 0.95;
const TARGET = 95;

export const measure: Suite = async (data) => {
  const lab = await loadInBrowser<typeof InPage>(new URL('lists/in-page.ts', import.meta.url));
  const random = seeded(1);
  const fraction = (): number => random.below(1000) / 1000;
  const draws = (): InPage.Draw[] => Array.from({ length: CLICKS }, () => [fraction(), fraction()]);
  const pages: InPage.Trial[][] = [];
  const snapshots: InPage.Trial[] = [];
  try {
    const labels: Record<string, string[][]> = JSON.parse(await readFile(join(data, 'lists', 'truth.json'), 'utf8'));
    for (const [name, records] of Object.entries(labels)) {
      const html = (await readGzip(join(data, 'lists', `${name}.html.gz`))).toString();
      pages.push(await lab.call('tryLabelledPage', html, records, draws()));
    }
    for (const { item = '', snapshots: all } of await readHistories(data)) {
      const whole = all.filter(({ broken }) => !broken);
      for (const snapshot of [whole[0], whole[whole.length >> 1], whole.at(-1)]) {
        snapshots.push(...(await lab.call('trySnapshot', snapshot?.html ?? '', item, draws())));
      }
    }
  } finally {
    await lab.close();
  }
  const found = (trials: InPage.Trial[]): boolean[] => trials.flatMap(({ f1 }) => f1.map((score) => score >= LEAST_F1));
  const longest = pages.flatMap((trials) => trials.toSorted((a, b) => b.records - a.records).slice(0, 1));
  return [
    share('Clicks that find their list, all lists', found([...pages.flat(), ...snapshots]), TARGET),
    share('The longest list of each page, and the histories', found([...longest, ...snapshots]), TARGET),
    share('The histories alone', found(snapshots)),
  ];
};
