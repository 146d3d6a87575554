import type { RenderTabNote } from '@/lib/model/render';
import { browser } from '../browser';

const PREFIX = 'render-tab:';

export function saveNote(note: RenderTabNote): Promise<void> {
  return browser.storage.local.set({ [PREFIX + note.id]: note });
}

export function dropNote({ id }: RenderTabNote): Promise<void> {
  return browser.storage.local.remove(PREFIX + id);
}

export async function allNotes(): Promise<RenderTabNote[]> {
  const stored = Object.entries(await browser.storage.local.get());
  return stored.filter(([key]) => key.startsWith(PREFIX)).map(([, note]) => note as RenderTabNote);
}

let started: Promise<number> | undefined;

/** When this run of the browser was first seen. It outlives the worker, but not the browser. */
export function sessionStart(): Promise<number> {
  started ??= browser.storage.session.get('startedAt').then(async ({ startedAt = Date.now() }) => {
    await browser.storage.session.set({ startedAt });
    return startedAt as number;
  });
  return started;
}
