import { loadInBrowser } from '../support/in-browser';
import type { Figure, Suite } from '../support/suites';
import { fieldTrials, type History, type Lab, listTrials, readHistories, realPairTrials } from './redesigns/sources';
import type { Trial } from './redesigns/trial';

/** The rules were tuned on seeds below 10. */
const SEED = 101;

export const measure: Suite = async (data) => {
  const lab: Lab = await loadInBrowser(new URL('redesigns/in-page.ts', import.meta.url));
  try {
    const histories = await readHistories(data);
    return [
      ...figuresOf('real pairs', await realPairTrials(lab, data, SEED)),
      ...figuresOf('mutated fields', await fieldTrials(lab, data, SEED)),
      ...figuresOf('mutated lists', await listTrials(lab, data, histories, SEED)),
      ...(await replayed(lab, histories)),
    ];
  } finally {
    await lab.close();
  }
};

function figuresOf(name: string, trials: Trial[]): Figure[] {
  const of = (kind: Trial['kind']): Trial[] => trials.filter((trial) => trial.kind === kind);
  const rate = (among: Trial[], test: (trial: Trial) => boolean): { share: number; measured: string } => {
    const count = among.filter(test).length;
    return {
      share: count / among.length,
      measured: `${((100 * count) / among.length).toFixed(1)}% (${count} of ${among.length})`,
    };
  };
  const found = rate(of('moved'), ({ result }) => result === 'right');
  const wrong = rate(trials, ({ result }) => result === 'wrong');
  return [
    {
      name: `${name}, found where the selector broke`,
      measured: found.measured,
      target: '90%',
      met: found.share >= 0.9,
    },
    { name: `${name}, silently wrong`, measured: wrong.measured, target: '2% at most', met: wrong.share <= 0.02 },
    {
      name: `${name}, deleted and replaced`,
      measured: rate(of('deleted'), ({ result }) => result === 'wrong').measured,
    },
    {
      name: `${name}, left alone where the selector held`,
      measured: rate(of('unmoved'), ({ result, repaired }) => result === 'right' && !repaired).measured,
    },
  ];
}

async function replayed(lab: Lab, histories: History[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, item, fields, snapshots, redesigns = [] } of histories) {
    const starts = {
      labelled: { item, fields },
      old: redesigns.find(({ before }) => before)?.before,
      picker: await lab.call('restyled', snapshots[0]?.html ?? '', { item, fields }, 'picker'),
      xpath: await lab.call('restyled', snapshots[0]?.html ?? '', { item, fields }, 'xpath'),
    };
    for (const [style, start] of Object.entries(starts)) {
      if (!start) continue;
      const { misread, repaired } = await lab.call('replay', snapshots, start);
      figures.push({
        name: `${name}, from ${style} selectors`,
        measured: `misread ${misread.join(' ') || 'none'} of ${snapshots.length}; repaired at ${repaired.join(' ') || 'none'}`,
        target: 'none misread',
        met: misread.length === 0,
      });
    }
  }
  return figures;
}
