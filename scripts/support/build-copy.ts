import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const LOOPBACK_HOSTS = ['http://127.0.0.1/*', 'http://*.localhost/*'];

export function buildFolder(browser: 'chrome' | 'firefox'): string {
  return fileURLToPath(new URL(`../../.output/${browser}-mv3`, import.meta.url));
}

/** Copies a release build and grants it sites in its manifest, because nobody is there to answer the prompt. */
export async function copyBuild(from: string, to: string, hosts: string[], extras = {}): Promise<void> {
  await cp(from, to, { recursive: true });
  const path = join(to, 'manifest.json');
  const manifest = JSON.parse(await readFile(path, 'utf8'));
  await writeFile(path, JSON.stringify({ ...manifest, host_permissions: hosts, ...extras }));
}

/** Puts a copy of a Chromium build beside the profile in `home`, and returns its folder. */
export async function placeBuild(
  home: string,
  { build = buildFolder('chrome'), hosts = LOOPBACK_HOSTS }: { build?: string; hosts?: string[] },
  extras = {},
): Promise<string> {
  const copy = join(home, 'extension');
  const workerOf = (folder: string): Promise<string> => readFile(join(folder, 'background.js'), 'utf8').catch(() => '');
  // A kept profile would go on running the worker that it has cached, whatever the new build holds.
  if ((await workerOf(copy)) !== (await workerOf(build))) {
    await rm(join(home, 'profile', 'Default', 'Service Worker'), { recursive: true, force: true });
  }
  await copyBuild(build, copy, hosts, extras);
  return copy;
}
