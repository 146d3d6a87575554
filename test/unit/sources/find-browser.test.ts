import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '@/scripts/support/find-browser';
import { homeFor } from '@/scripts/support/home';
import { ensurePrograms } from '@/scripts/support/install';

afterEach(() => vi.unstubAllEnvs());

/** Makes the PATH one folder of shell scripts. */
async function pathOf(programs) {
  const { home, release } = await homeFor();
  onTestFinished(release);
  for (const [name, script] of Object.entries(programs))
    await writeFile(join(home, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  vi.stubEnv('PATH', home);
  vi.stubEnv('FIELDWATCH_CHROMIUM', '');
  return home;
}

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('branded Chrome and snaps are passed over, even when named', async () => {
    const folder = await pathOf({
      'google-chrome': 'echo Google Chrome 150.0',
      chromium: 'echo Chromium 150.0 snap',
      chrome: 'echo Google Chrome for Testing 150.0',
    });
    vi.stubEnv('FIELDWATCH_CHROMIUM', 'google-chrome');
    expect(findChromium()).toBe(join(folder, 'chrome'));
  });

  test('the setting comes first, and a wrong one is named', async () => {
    const folder = await pathOf({ chromium: 'echo Chromium 150', mine: 'echo Chromium 151' });
    vi.stubEnv('FIELDWATCH_CHROMIUM', join(folder, 'mine'));
    expect(findChromium()).toBe(join(folder, 'mine'));
    vi.stubEnv('FIELDWATCH_CHROMIUM', join(folder, 'absent'));
    expect(findChromium).toThrow(/FIELDWATCH_CHROMIUM names/);
  });

  test('only missing programs are installed', async () => {
    const folder = await pathOf({
      xdotool: '',
      sudo: 'shift; "$@"',
      env: 'shift; "$@"',
      'apt-get': 'echo "$@" >> "$PATH/log"',
    });
    ensurePrograms({ xdotool: 'xdotool', Xvfb: 'xvfb' });
    expect(await readFile(join(folder, 'log'), 'utf8')).toMatch(
      /update\n.* install --yes --no-install-recommends xvfb\n$/,
    );
  });

  test('with no package manager, what to install is named', async () => {
    await pathOf({});
    expect(() => ensurePrograms({ Xvfb: 'xvfb' })).toThrow(/Install xvfb/);
  });
});
