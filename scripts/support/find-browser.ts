import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium(): string | undefined {
  return process.env.FIELDWATCH_CHROMIUM ?? onPath(['chromium', 'chromium-browser']);
}

export function findFirefox(): string | undefined {
  return process.env.FIELDWATCH_FIREFOX ?? onPath(['firefox-esr', 'firefox']);
}
