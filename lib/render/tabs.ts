import type { Job } from '@/lib/background/job';
import type { RenderTabNote } from '@/lib/model/render';
import { SECOND } from '@/lib/model/time';
import { allNotes, dropNote, saveNote, sessionStart } from '@/lib/platform/render/notes';
import { closeTab, openHiddenTab, tabsShowing } from '@/lib/platform/render/tab';

/** A browser brings back the tabs of its last session over some seconds. */
const RESTORE_TIME = 30 * SECOND;

const inUse = new Set<string>();

export interface RenderTab {
  tabId: number;
  /** Records the address that the tab shows, by which alone it can be known after a restart. */
  moveTo(url: string): Promise<void>;
}

export async function withRenderTab<Result>(work: (tab: RenderTab) => Promise<Result>): Promise<Result> {
  const session = await sessionStart();
  const tabId = await openHiddenTab();
  const note: RenderTabNote = { id: crypto.randomUUID(), tabId, session, url: '', twins: 0 };
  inUse.add(note.id);
  async function moveTo(url: string): Promise<void> {
    if (url === note.url) return;
    const twins = (await tabsShowing(url)).filter(({ id }) => id !== tabId).length;
    await saveNote(Object.assign(note, { url, twins }));
  }
  try {
    await saveNote(note);
    return await work({ tabId, moveTo });
  } finally {
    await closeTab(tabId);
    await dropNote(note);
    inUse.delete(note.id);
  }
}

/** Closes the tabs that a killed worker, or a browser that stopped in mid-check, left open. */
export const closeLeftoverTabs: Job = async (now) => {
  const leftovers = (await allNotes()).filter(({ id }) => !inUse.has(id));
  if (leftovers.length === 0) return undefined;
  const session = await sessionStart();
  let again: number | undefined;
  for (const note of leftovers) {
    const tabId = note.session === session ? note.tabId : await restoredTab(note);
    if (tabId !== undefined) await closeTab(tabId);
    if (tabId === undefined && now < session + RESTORE_TIME) again = session + RESTORE_TIME;
    else await dropNote(note);
  }
  return again;
};

async function restoredTab({ url, twins }: RenderTabNote): Promise<number | undefined> {
  const tabs = await tabsShowing(url);
  return tabs.length > twins ? tabs.findLast(({ active }) => !active)?.id : undefined;
}
