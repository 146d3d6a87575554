import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { ScriptingApi } from '@/lib/client/api';
import { messageOf } from '@/lib/model/failure';
import type { WatchInput } from '@/lib/model/watch';
import type { ProgressFile } from './progress';

export interface GivenFile {
  watches: WatchInput[];
}

/** Reads the file before a browser is started, so that a mistake is told at once. */
export async function loadWatchFile(path: string): Promise<GivenFile> {
  try {
    const file = JSON.parse(new TextDecoder().decode(await readFile(path)));
    if (!Array.isArray(file?.watches)) throw new Error('It is not a watch file: it has no list of `watches`.');
    return { ...file, watches: withLastingIds(file.watches) };
  } catch (error) {
    throw new Error(`Cannot use ${path}. ${messageOf(error)}`);
  }
}

/** A watch with no id would be added anew at every start, and lose its history. */
function withLastingIds(watches: WatchInput[]): WatchInput[] {
  const seen = new Map<string, number>();
  return watches.map((watch) => {
    if (!watch?.url || watch.id) return watch;
    const identity = JSON.stringify([watch.url, watch.name ?? watch.item ?? watch.fields?.[0]?.name]);
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    return {
      ...watch,
      id: createHash('sha256')
        .update(`${identity}${seen.get(identity)}`)
        .digest('hex')
        .slice(0, 12),
    };
  });
}

/** A watch that has left the file is paused, not deleted: its history is still there if it comes back. */
export async function applyWatchFile(api: ScriptingApi, file: GivenFile, progress: ProgressFile): Promise<string[]> {
  const { added, skipped, notes = [] } = await api.import(file);
  for (const { name, reason } of skipped) console.error(`Skipped ${name}: ${reason}`);
  for (const { name, reason } of notes) console.error(`${name}: ${reason}`);
  if (added.length === 0) throw new Error('The file holds no watch that can run.');
  const gone = new Set(progress.read().watchIds);
  for (const id of added) gone.delete(id);
  if (gone.size > 0) {
    const watches = (await api.export({ secrets: true })).watches.filter(({ id }) => gone.has(id));
    await api.import({ fieldwatch: 1, watches: watches.map((watch) => ({ ...watch, paused: true })) });
    for (const { name } of watches) console.error(`Paused ${name}: it is no longer in the file.`);
  }
  progress.update({ watchIds: added });
  return added;
}
