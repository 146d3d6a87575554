import { join } from 'node:path';
import { type Extension, launchExtension } from '../support/extension';
import { seededRandom } from '../support/seeded-random';
import { type Site, startSite } from '../support/site';
import { type Figure, readJsonLines, type Suite } from '../support/suites';
import { type Row, rowIds, watchTables } from './matching/shops';
import { softwareTitles } from './matching/software-titles';

interface Task {
  tables: Row[][];
  matches: { left: string; right: string }[];
}

interface Accuracy {
  precision: number;
  recall: number;
  f1: number;
}

const HALVING_SEEDS = [101, 202, 303];

async function run(
  extension: Extension,
  site: Site,
  name: string,
  { tables, matches }: Task,
): Promise<{ all: Accuracy; automatic: Accuracy }> {
  const watchIds = await watchTables(extension, site, name, tables, name);
  await extension.api.check(watchIds);
  const links = await extension.api.links(name);
  const [left, right] = tables.map((rows) => new Set(rows.map(({ id }) => id)));
  const truth = new Set(
    matches
      .filter((match) => left?.has(match.left) && right?.has(match.right))
      .map((match) => `${match.left} ${match.right}`),
  );
  const verdicts = (await rowIds(extension, watchIds, links)).map((ids) => truth.has(ids.join(' ')));
  function accuracy(found: boolean[]): Accuracy {
    const right = found.filter(Boolean).length;
    return {
      precision: right / found.length,
      recall: right / truth.size,
      f1: (2 * right) / (found.length + truth.size),
    };
  }
  return {
    all: accuracy(verdicts),
    automatic: accuracy(verdicts.filter((_, index) => links[index]?.state === 'linked')),
  };
}

function figure(name: string, accuracy: Accuracy, goal?: [keyof Accuracy, number]): Figure {
  const { precision, recall, f1 } = accuracy;
  return {
    name,
    measured: `F1 ${f1.toFixed(3)}, precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}`,
    ...(goal && { target: `${goal[0]} ≥ ${goal[1]}`, met: accuracy[goal[0]] >= goal[1] }),
  };
}

export const measure: Suite = async (data) => {
  const read = <Line>(name: string): Promise<Line[]> => readJsonLines(join(data, 'matching', `${name}.jsonl`));
  const abtBuy: Task = { tables: [await read('left'), await read('right')], matches: await read('matches') };
  const [site, extension] = await Promise.all([startSite(), launchExtension()]);
  try {
    const whole = await run(extension, site, 'whole', abtBuy);
    const figures = [
      figure('Abt-Buy, automatic and suggested', whole.all, ['f1', 0.93]),
      figure('Abt-Buy, automatic', whole.automatic),
    ];
    for (const seed of HALVING_SEEDS) {
      const random = seededRandom(seed);
      const tables = abtBuy.tables.map((rows) => rows.filter(() => random() < 0.5));
      const { all, automatic } = await run(extension, site, `half-${seed}`, { ...abtBuy, tables });
      figures.push(
        figure(`Half of each side (seed ${seed}), automatic`, automatic, ['precision', 0.95]),
        figure(`Half of each side (seed ${seed}), automatic and suggested`, all),
      );
    }
    const software = await run(extension, site, 'software', softwareTitles());
    return [...figures, figure('Model-labelled software titles, automatic and suggested', software.all)];
  } finally {
    await Promise.all([extension.close(), site.close()]);
  }
};
