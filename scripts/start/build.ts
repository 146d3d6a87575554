import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildFolder } from '../support/build-copy';

/** The folder of the build to run: the one given, or else a new one. */
export function ensureBuild(given: string | undefined): string {
  if (given) {
    if (!existsSync(join(given, 'manifest.json'))) throw new Error(`${given} is not a build: it has no manifest.json.`);
    return given;
  }
  console.error('Building Fieldwatch…');
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const { status, stdout, stderr } = spawnSync('npm run build', { cwd, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The build failed.\n${stdout}${stderr}`);
  return buildFolder('chrome');
}
