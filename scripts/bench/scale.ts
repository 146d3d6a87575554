import { setTimeout as sleep } from 'node:timers/promises';
import { attachToEngine } from '../support/engine-session';
import { type Extension, launchExtension } from '../support/extension';
import { type Figure, median, type Suite } from '../support/suites';
import { seconds, startHosts } from './checking/hosts';
import { stockList, stockPage } from './checking/stock-list';

interface Bench {
  extension: Extension;
  /** Changes every page and checks them all; gives the seconds that the check took. */
  sweep(): Promise<number>;
  /** When each page was requested. */
  requestTimes: number[][];
}

async function withWatches<Result>(
  { watches = 1, rows = 5, changing = 1, paused = true },
  work: (bench: Bench) => Promise<Result>,
): Promise<Result> {
  let version = 0;
  let page = stockPage(rows, version, changing);
  const requestTimes = Array.from({ length: watches }, (): number[] => []);
  const hosts = await startHosts(Math.min(watches, 100), (index) => {
    requestTimes[index]?.push(Date.now());
    return page;
  });
  const extension = await launchExtension();
  try {
    const defined = requestTimes.map((_, index) => ({ ...stockList, url: hosts.url(index), paused, everySeconds: 30 }));
    await extension.api.import({ fieldwatch: 1, settings: { hostGapMs: 0 }, watches: defined });
    const sweep = (): Promise<number> => {
      page = stockPage(rows, ++version, changing);
      return seconds(() => extension.api.check());
    };
    return await work({ extension, sweep, requestTimes });
  } finally {
    await Promise.all([extension.close(), hosts.close()]);
  }
}

async function sweeps({ sweep }: Bench, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) times.push(await sweep());
  return times;
}

function growth(name: string, small: number, large: number): Figure {
  const measured = `${(large / small).toFixed(1)}x the time (${small.toFixed(3)} s, ${large.toFixed(3)} s)`;
  return { name: `ten times the ${name}`, measured, target: 'at most 12x', met: large / small <= 12 };
}

const typicalSweep = async (bench: Bench): Promise<number> => median((await sweeps(bench, 6)).slice(1));

async function rowFigures(): Promise<Figure[]> {
  const [baseline = 0, ...later] = await withWatches({ rows: 50_000 }, (bench) => sweeps(bench, 6));
  const measured = `${baseline.toFixed(2)} s at first, then ${median(later).toFixed(2)} s with one row changed`;
  return [
    { name: 'a list of 50,000 rows', measured, target: 'under 3 s', met: Math.max(baseline, median(later)) < 3 },
    growth('rows', await withWatches({ rows: 5000 }, typicalSweep), median(later)),
  ];
}

function historyFigure(): Promise<Figure> {
  return withWatches({ rows: 1000, changing: 1000 }, async (bench) => {
    const times = await sweeps(bench, 103);
    return growth('history (10,000 and 100,000 changes)', median(times.slice(8, 13)), median(times.slice(-5)));
  });
}

function memoryFigure(): Promise<Figure> {
  return withWatches({ watches: 100, rows: 30 }, async (bench) => {
    await sweeps(bench, 10);
    const engine = await attachToEngine(bench.extension);
    const megabytes = async (): Promise<number> => {
      // Evidence waits in memory for a pause in checking.
      await sleep(5000);
      await engine('HeapProfiler.collectGarbage');
      const heap =
        await engine<Record<'usedSize' | 'embedderHeapUsedSize' | 'backingStorageSize', number>>(
          'Runtime.getHeapUsage',
        );
      return (heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize) / 1e6;
    };
    const readings = [await megabytes()];
    for (let block = 0; block < 10; block++) {
      await sweeps(bench, 10);
      readings.push(await megabytes());
    }
    const [first = 0, last = 0] = [readings[0], readings.at(-1)];
    const measured = `${first.toFixed(1)} MB before, ${last.toFixed(1)} MB after`;
    return {
      name: 'engine memory over 100 sweeps of 100 watches',
      measured,
      target: 'within a fifth',
      met: last <= first * 1.2,
    };
  });
}

function scheduleFigure(): Promise<Figure> {
  return withWatches({ watches: 5000, paused: false }, async ({ requestTimes }) => {
    const start = Date.now();
    await sleep(110_000);
    const end = Date.now();
    const waits = requestTimes.flatMap((times) =>
      [...times, end].map((time, index) => time - (times[index - 1] ?? start)),
    );
    const longest = waits.reduce((most, wait) => Math.max(most, wait)) / 1000;
    const fewest = Math.min(...requestTimes.map((times) => times.length));
    const measured = `each checked at least ${fewest} times in 110 s; the longest wait was ${longest.toFixed(0)} s`;
    return { name: '5,000 watches every 30 s', measured, target: 'no wait of two intervals', met: longest < 60 };
  });
}

/** How checking grows with watches, rows, history and time. */
export const measure: Suite = async () => [
  ...(await rowFigures()),
  growth(
    'watches',
    await withWatches({ watches: 500 }, typicalSweep),
    await withWatches({ watches: 5000 }, typicalSweep),
  ),
  await historyFigure(),
  await memoryFigure(),
  await scheduleFigure(),
];
