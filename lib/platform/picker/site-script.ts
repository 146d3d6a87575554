import { browser } from '../browser';

/** Runs a script from the start of every page and frame of these sites, and of no others. */
export async function runOnSites(file: string, patterns: string[]): Promise<void> {
  const [registered] = await browser.scripting.getRegisteredContentScripts({ ids: [file] });
  if ((registered?.matches ?? []).toSorted().join() === patterns.toSorted().join()) return;
  if (registered) await browser.scripting.unregisterContentScripts({ ids: [file] });
  if (patterns.length === 0) return;
  await browser.scripting.registerContentScripts([
    { id: file, js: [file], matches: patterns, allFrames: true, runAt: 'document_start' },
  ]);
}
