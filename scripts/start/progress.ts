import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Progress {
  /** The id of the last change that was printed. */
  printed?: string | undefined;
  /** The watches that came from the watch file. */
  watchIds?: string[] | undefined;
}

export interface ProgressFile {
  read(): Progress;
  update(changed: Progress): void;
}

/** Kept inside the browser's profile, so that it goes wherever the log that it points into goes. */
export function progressIn(home: string): ProgressFile {
  const path = join(home, 'profile', 'fieldwatch-progress.json');
  let progress: Progress = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  return {
    read: () => progress,
    update(changed) {
      progress = { ...progress, ...changed };
      writeFileSync(`${path}.new`, JSON.stringify(progress));
      renameSync(`${path}.new`, path);
    },
  };
}
