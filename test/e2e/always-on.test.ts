import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, cp, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { buildFolder } from '@/scripts/support/build-copy';
import { homeFor } from '@/scripts/support/home';
import { launchPlainChromium } from '@/scripts/support/plain-chromium';
import { startSite } from '@/scripts/support/site';
import { priced, priceField } from '../support/pages';

const [site, folder] = await Promise.all([startSite(), homeFor()]);
afterAll(() => Promise.all([site.close(), folder.release()]));

function start(...args) {
  const child = spawn(
    process.execPath,
    ['--import', 'tsx', 'scripts/start.ts', '--build', buildFolder('chrome'), ...args],
    {
      env: { ...process.env, INIT_CWD: folder.home },
    },
  );
  const run = { stdout: '', stderr: '', exit: once(child, 'close').then(([code]) => code) };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (run[stream] += chunk));
  run.stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return run.exit;
  };
  run.until = (stream, pattern) => expect.poll(() => run[stream], { timeout: 90_000 }).toMatch(pattern);
  onTestFinished(() => run.stop());
  return run;
}

const save = (watches) => writeFile(join(folder.home, 'watches.json'), JSON.stringify({ fieldwatch: 1, watches }));
const amounts = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).diff.price)
    .map(({ from, to }) => [from.amount, to.amount]);

test('prints each change once as a line of JSON, and keeps its state over a restart', {
  timeout: 240_000,
}, async () => {
  const prices = ['$10', '$9'];
  site.set('/price', () => priced(prices.shift() ?? '$8'));
  const watch = { url: site.url('/price'), ...priceField, everySeconds: 30 };
  await save([watch, { name: 'Gone', url: site.url('/gone'), ...priceField }]);
  const first = start('--headless', '--watches', 'watches.json', '--profile', 'state');
  await first.until('stderr', /Gone: .*404/);

  const rival = start('--headless', '--watches', 'watches.json', '--profile', 'state');
  expect([await rival.exit, rival.stderr]).toEqual([1, expect.stringMatching(/Another run is using this profile/)]);

  await first.until('stdout', /\n/);
  expect(await first.stop('SIGINT')).toBe(0);
  expect(amounts(first)).toEqual([['10', '9']]);

  await rename(join(folder.home, 'state'), join(folder.home, 'moved'));
  await save([watch]);
  const second = start('--headless', '--watches', 'watches.json', '--profile', 'moved');
  await second.until('stdout', /\n/);
  expect(await second.stop()).toBe(0);
  expect(amounts(second)).toEqual([['9', '8']]);
  expect(second.stderr).toMatch(/Paused Gone/);
});

test('a kept profile runs each new build’s worker, not the one that it cached', async () => {
  const [home, build] = [join(folder.home, 'kept'), join(folder.home, 'build')];
  await cp(buildFolder('chrome'), build, { recursive: true });
  for (const edition of [1, 2, 3]) {
    await appendFile(join(build, 'background.js'), `\nself.edition = ${edition};`);
    const { browser, url, close } = await launchPlainChromium({ home, build });
    try {
      const worker = await (await browser.waitForTarget((target) => target.url() === url('background.js'))).worker();
      await expect.poll(() => worker.evaluate('self.edition')).toBe(edition);
    } finally {
      await close();
    }
  }
});

test('the demo prints its first change in words', async () => {
  const demo = start('--headless');
  await demo.until('stdout', /Lever espresso machine: Price \$1,200 → \$999\.50/);
  expect(await demo.stop()).toBe(0);
});

test.each([
  [['--watches', 'absent.json'], /Cannot use .*absent\.json/],
  [['--headless', '--watches', 'watches.json'], /Skipped .*url.*no watch that can run/s],
  [['--wathces'], /Unknown option.*Usage/s],
])('%j is refused with its cause', async (args, cause) => {
  await save([{ url: 'ftp://example.org/', ...priceField }]);
  const run = start(...args);
  expect([await run.exit, run.stdout, run.stderr]).toEqual([1, '', expect.stringMatching(cause)]);
});
