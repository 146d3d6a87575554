import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildFolder } from '../support/build-copy';
import { LOOPBACK_ONLY_FLAGS, QUIET_FLAGS } from '../support/chromium-flags';
import { launchExtension } from '../support/extension';
import { findChromium } from '../support/find-browser';
import type { Figure, Suite } from '../support/suites';
import { startHosts } from './checking/hosts';
import { stockList, stockPage } from './checking/stock-list';

const PATIENCE_SECONDS = 120;

/** A driver keeps the worker alive by attaching to it, so this browser is only asked for its list of targets. */
async function restFigure(home: string, wasChecked: () => boolean): Promise<Figure> {
  const [profile, build] = [join(home, 'profile'), join(home, 'extension')];
  const flags = [`--user-data-dir=${profile}`, `--load-extension=${build}`, '--headless', '--remote-debugging-port=0'];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const browser = spawn(findChromium() as string, [...flags, ...QUIET_FLAGS, ...LOOPBACK_ONLY_FLAGS], {
    stdio: 'ignore',
  });
  try {
    for (let waited = 0; !wasChecked() && waited < PATIENCE_SECONDS; waited++) await sleep(1000);
    const [port] = (await readFile(join(profile, 'DevToolsActivePort'), 'utf8')).split('\n');
    const running = async (): Promise<boolean> =>
      /background\.js|offscreen\.html/.test(await (await fetch(`http://127.0.0.1:${port}/json`)).text());
    const ranAtFirst = await running();
    let waited = 0;
    for (; (await running()) && waited < PATIENCE_SECONDS; waited++) await sleep(1000);
    const met = ranAtFirst && waited < PATIENCE_SECONDS;
    return {
      name: 'worker and offscreen document',
      measured: met ? `both gone ${waited} s after a check` : 'not seen to stop',
      target: 'none running',
      met,
    };
  } finally {
    browser.kill();
    await once(browser, 'exit');
  }
}

/** What Fieldwatch costs while it has nothing to do. */
export const measure: Suite = async () => {
  const home = await mkdtemp(join(tmpdir(), 'fieldwatch-bench-'));
  let requests = 0;
  const hosts = await startHosts(1, () => stockPage(5, ++requests));
  try {
    const extension = await launchExtension({ home });
    await extension.api.import({ fieldwatch: 1, watches: [{ ...stockList, url: hosts.url(0) }] });
    await extension.close();
    const { size } = await stat(join(buildFolder('chrome'), 'target.js'));
    const script = {
      name: 'script on watched sites',
      measured: `${size} bytes`,
      target: 'under 2 kB',
      met: size < 2000,
    };
    return [await restFigure(home, () => requests > 0), script];
  } finally {
    await hosts.close();
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  }
};
