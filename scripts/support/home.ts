import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The folder for a browser's profile and its copy of the build. Unless one is given, `release` deletes it. */
export async function homeFor(given?: string): Promise<{ home: string; release(): Promise<void> }> {
  if (given) return { home: given, release: async () => undefined };
  const home = await mkdtemp(join(tmpdir(), 'fieldwatch-'));
  return { home, release: () => rm(home, { recursive: true, force: true, maxRetries: 3 }) };
}
