import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function onPath(...names: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter((path) => existsSync(path));
}

function installedApps(macNames: string[], windowsPaths: string[]): string[] {
  const { LOCALAPPDATA, ProgramFiles, 'ProgramFiles(x86)': programFiles32 } = process.env;
  const [roots, paths] =
    process.platform === 'win32'
      ? [[LOCALAPPDATA, ProgramFiles, programFiles32], windowsPaths]
      : [
          ['/Applications', join(homedir(), 'Applications')],
          macNames.map((name) => `${name}.app/Contents/MacOS/${name}`),
        ];
  return paths
    .flatMap((path) => roots.flatMap((root) => (root ? join(root, path) : [])))
    .filter((path) => existsSync(path));
}

function fromSetting(name: string): string | undefined {
  const given = process.env[name];
  if (!given) return undefined;
  const [path] = existsSync(given) ? [given] : onPath(given);
  if (!path) throw new Error(`${name} names “${given}”, which does not exist. Correct it, or unset it.`);
  return path;
}

/** Branded Chrome ignores --load-extension, and a snap cannot read a build outside the home folder. */
function loadsExtensions(path: string): boolean {
  // On Windows, --version opens a window.
  if (process.platform === 'win32') return !/Google\\Chrome[^\\]*\\Application/i.test(path);
  const { status, stdout } = spawnSync(path, ['--version'], { encoding: 'utf8' });
  return status === 0 && !/^Google Chrome (?!for Testing)|\bsnap\b/.test(stdout);
}

export function findChromium(): string | undefined {
  const chosen = fromSetting('FIELDWATCH_CHROMIUM');
  if (chosen && loadsExtensions(chosen)) return chosen;
  if (chosen) console.error(`Passing over ${chosen}: it cannot load an extension from the command line.`);
  const downloaded = chromium.executablePath();
  return [
    ...onPath('chromium', 'chromium-browser', 'chrome', 'microsoft-edge', 'brave-browser'),
    ...(existsSync(downloaded) ? [downloaded] : []),
    ...installedApps(
      ['Chromium', 'Google Chrome for Testing', 'Microsoft Edge', 'Brave Browser'],
      ['Chromium/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'],
    ),
  ].find(loadsExtensions);
}

export function findFirefox(): string | undefined {
  return (
    fromSetting('FIELDWATCH_FIREFOX') ??
    [...onPath('firefox-esr', 'firefox'), ...installedApps(['firefox'], ['Mozilla Firefox/firefox.exe'])][0]
  );
}
