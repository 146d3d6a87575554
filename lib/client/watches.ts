import type { Recipe, Watch } from '@/lib/model/watch';
import { deleteWatches, restoreWatches } from '@/lib/store/watch-bundle';
import { afterWrite } from './after-write';

// Edits reschedule, which needs the cron library, and the popup should open without it.

export async function editWatches(ids: string[], edit: (watch: Watch) => Watch): Promise<void> {
  const { updateWatches } = await import('@/lib/store/watch-edits');
  return afterWrite(updateWatches(ids, edit, Date.now()));
}

export function setPaused(ids: string[], paused: boolean): Promise<void> {
  return editWatches(ids, (watch) => ({ ...watch, paused }));
}

/** Returns the function that undoes it. */
export async function removeWatches(ids: string[]): Promise<() => Promise<void>> {
  const removed = await afterWrite(deleteWatches(ids));
  return () => afterWrite(restoreWatches(removed));
}

export async function acceptSize(watchId: string): Promise<void> {
  const { acceptShrink } = await import('@/lib/store/watch-edits');
  return afterWrite(acceptShrink(watchId));
}

/** Puts back the selectors of a repair notice. Repair is turned off, or the next check would redo it. */
export function undoRepair(watchId: string, before: Recipe): Promise<void> {
  return editWatches([watchId], (watch) => ({
    ...watch,
    item: before.item,
    fields: watch.fields.map((field) => {
      const earlier = before.fields.find(({ name }) => name === field.name);
      return earlier ? { ...field, selector: earlier.selector, attribute: earlier.attribute } : field;
    }),
    repair: false,
  }));
}
