import { cp, readFile, writeFile } from 'node:fs/promises';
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
