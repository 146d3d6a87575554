import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { findChromium, onPath } from './find-browser';

/** Output goes to stderr, because the always-on mode keeps stdout for changes. */
function run([command = '', ...args]: string[]): boolean {
  return spawnSync(command, args, { stdio: ['inherit', 2, 2] }).status === 0;
}

function systemId(): string | undefined {
  return existsSync('/etc/os-release') ? /^ID="?(\w+)/m.exec(readFileSync('/etc/os-release', 'utf8'))?.[1] : undefined;
}

/** Installs packages with apt, as root or through sudo. Returns whether that worked. */
export function installPackages(packages: string[]): boolean {
  if (packages.length === 0) return true;
  if (onPath('apt-get').length === 0) return false;
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['--non-interactive'])];
  const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=300'];
  console.error(`Installing ${packages.join(', ')}…`);
  // One dead source fails the update, though the others may have the packages.
  run([...apt, 'update']);
  return run([...apt, 'install', '--yes', '--no-install-recommends', ...packages]);
}

/** Installs the package of each program that is not on the PATH, as in `{ Xvfb: 'xvfb' }`. */
export function ensurePrograms(packageOf: Record<string, string>): void {
  const missing = Object.entries(packageOf).flatMap(([program, name]) => (onPath(program).length > 0 ? [] : name));
  if (!installPackages(missing)) throw new Error(`Install ${missing.join(', ')}, then run this again.`);
}

export function ensureChromium(): string {
  // Ubuntu's package of that name is a snap, which cannot load the build.
  const found =
    findChromium() ??
    (systemId() === 'debian' &&
      installPackages(['chromium', 'chromium-sandbox', 'fonts-liberation']) &&
      findChromium());
  if (found) return found;
  console.error('Downloading Chromium…');
  const playwright = fileURLToPath(new URL('cli.js', import.meta.resolve('playwright-core/package.json')));
  const downloaded = run([process.execPath, playwright, 'install', '--no-shell', 'chromium']) && findChromium();
  if (!downloaded)
    throw new Error('No browser could be installed. Install Chromium, or set FIELDWATCH_CHROMIUM to its path.');
  return downloaded;
}
