import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { launchExtension } from '../support/extension';
import { type History, readHistories } from '../support/histories';
import { ensurePrograms } from '../support/install';
import { type Figure, median, type Suite } from '../support/suites';
import { seconds, startHosts } from './checking/hosts';

const [PAGES, HOSTS, SWEEPS] = [400, 100, 7];
/** Lets the extension finish what it does after a sweep, so that it takes no processor time from urlwatch. */
const SETTLE = 2500;

const scenarios = [
  { name: 'every reply a 304', target: 2, validators: true, advances: false },
  { name: 'identical bodies, no validator', target: 3, validators: false, advances: false },
  { name: 'the next real version', target: 2, validators: false, advances: true },
];

interface Page {
  history: History;
  firstVersion: number;
}

async function urlwatchSweeper(jobs: { url: string; item: string }[], home: string): Promise<() => Promise<unknown>> {
  const [urls, config, cache] = ['urls.yaml', 'config.yaml', 'cache.db'].map((name) => join(home, name)) as [
    string,
    string,
    string,
  ];
  await writeFile(urls, jobs.map(({ url, item }) => JSON.stringify({ url, filter: [{ css: item }] })).join('\n---\n'));
  const options = { maxBuffer: 1e9, env: { ...process.env, no_proxy: '*' } };
  return () => promisify(execFile)('urlwatch', ['--urls', urls, '--config', config, '--cache', cache], options);
}

async function race(
  pages: Page[],
  { name, target, validators, advances }: (typeof scenarios)[number],
): Promise<Figure> {
  let sweep = 0;
  const hosts = await startHosts(HOSTS, (index) => {
    const { history, firstVersion } = pages[index] as Page;
    const version = (firstVersion + (advances ? sweep : 0)) % history.snapshots.length;
    return { body: history.snapshots[version]?.body, ...(validators && { etag: `"${version}"` }) };
  });
  const home = await mkdtemp(join(tmpdir(), 'fieldwatch-bench-'));
  const extension = await launchExtension();
  try {
    const watches = pages.map(({ history: { item, fields, key } }, index) => ({
      url: hosts.url(index),
      item,
      fields,
      key,
      paused: true,
    }));
    await extension.api.import({ fieldwatch: 1, settings: { hostGapMs: 0 }, watches });
    const urlwatch = await urlwatchSweeper(watches, home);
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (; sweep <= SWEEPS; sweep++) {
      ours.push(await seconds(() => extension.api.check()));
      await sleep(SETTLE);
      theirs.push(await seconds(urlwatch));
    }
    // The first sweep of each is its baseline.
    const [fieldwatch, peer] = [median(ours.slice(1)), median(theirs.slice(1))];
    const range = `${Math.min(...ours.slice(1)).toFixed(2)} to ${Math.max(...ours.slice(1)).toFixed(2)}`;
    return {
      name,
      measured: `${(peer / fieldwatch).toFixed(2)}x: Fieldwatch ${fieldwatch.toFixed(2)} s (${range}), urlwatch ${peer.toFixed(2)} s`,
      target: `${target}x`,
      met: peer / fieldwatch >= target,
    };
  } finally {
    await Promise.all([extension.close(), hosts.close(), rm(home, { recursive: true })]);
  }
}

/** Sweeps of real pages by the built extension and by urlwatch, in turn, against the same servers. */
export const measure: Suite = async (data) => {
  await ensurePrograms({ urlwatch: 'urlwatch' });
  const histories = (await readHistories(data)).filter(({ kind }) => kind === 'html');
  const versions = histories.flatMap((history) =>
    history.snapshots.flatMap(({ broken }, firstVersion) => (broken ? [] : { history, firstVersion })),
  );
  const pages = Array.from({ length: PAGES }, (_, index) => versions[index % versions.length] as Page);
  const figures: Figure[] = [];
  for (const scenario of scenarios) figures.push(await race(pages, scenario));
  return figures;
};
