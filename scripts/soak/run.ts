import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import type { Change } from '@/lib/model/change';
import { type Extension, launchExtension } from '../support/extension';
import { homeFor } from '../support/home';
import { startSite } from '../support/site';
import { ChangingSite, describeChange } from './changing-site';

const WATCHES = 20;
const LONGEST_KILL_DELAY = 400;
const DELIVERY_PATIENCE = 120_000;

export interface SoakOptions {
  workerKills: number;
  browserKills: number;
  seed: number;
  onRound?(done: number, total: number): void;
}

/** Each is sorted. They are equal when nothing was lost, invented or told twice. */
export interface SoakResult {
  truth: string[];
  logged: string[];
  delivered: string[];
}

async function killBrowser({ context }: Extension): Promise<void> {
  const session = await context.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  if (processInfo.length === 0) throw new Error('The browser did not list its processes.');
  const closed = context.waitForEvent('close');
  for (const { id } of processInfo) {
    try {
      process.kill(id, 'SIGKILL');
    } catch {
      // It went down with its parent.
    }
  }
  await closed;
}

/** Changes a site, checks it, and kills the worker or the whole browser at a seeded moment of each sweep. */
export async function soak({ workerKills, browserKills, seed, onRound }: SoakOptions): Promise<SoakResult> {
  const rounds = workerKills + browserKills;
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: rounds * (WATCHES + 1) }).values();
  const draw = (below: number): number => (draws.next().value as number) % below;
  const [server, { home, release }] = await Promise.all([startSite(), homeFor()]);
  const site = new ChangingSite(server, WATCHES);
  server.set('/hook', () => sleep(20, { status: 204 }));
  // A retry repeats its id, so each id counts once, as it does for a receiver.
  const delivered = (): string[] =>
    [...new Map(server.requestsTo('/hook').map(({ headers, body }) => [headers['webhook-id'], body])).values()]
      .flatMap((body): Change[] => JSON.parse(body).data.changes)
      .map(describeChange);

  let extension = await launchExtension({ home });
  try {
    const channels = [{ id: 'hook', type: 'webhook', url: server.url('/hook') }];
    const watches = site.watches.map((watch) => ({ ...watch, channels: ['hook'] }));
    await extension.api.import({ fieldwatch: 1, settings: { hostGapMs: 0 }, channels, watches });
    await extension.api.check();
    for (let round = 0; round < rounds; round++) {
      site.change(draw);
      const interrupted = extension.api.check().catch(() => undefined);
      await sleep(draw(LONGEST_KILL_DELAY));
      const killsBrowser =
        Math.floor(((round + 1) * browserKills) / rounds) > Math.floor((round * browserKills) / rounds);
      if (killsBrowser) {
        await killBrowser(extension);
        extension = await launchExtension({ home });
      } else {
        await extension.killWorker();
      }
      await interrupted;
      await extension.api.check();
      onRound?.(round + 1, rounds);
    }
    const deadline = Date.now() + DELIVERY_PATIENCE;
    while (delivered().length < site.truth.length && Date.now() < deadline) await sleep(200);
    const logged = await Promise.all(watches.map(({ id }) => extension.api.changes(id)));
    return {
      truth: site.truth.sort(),
      logged: logged.flat().map(describeChange).sort(),
      delivered: delivered().sort(),
    };
  } finally {
    await Promise.all([extension.close(), server.close()]);
    await release();
  }
}
