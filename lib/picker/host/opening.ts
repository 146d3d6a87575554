import type { Watch } from '@/lib/model/watch';
import { watchIdsAt } from '@/lib/store/scheduling';
import { readWatch, readWatches } from '@/lib/store/watches';
import type { Editable, Opening } from '../protocol';
import { keepSession, type Session } from './session';

/** Opens one watch to the page: the one that the user asked for, or else the page's newest, or the one after it. */
export async function opening(session: Session, url: string, { advance = false } = {}): Promise<Opening> {
  const { task, menu } = session;
  const here = (await readWatches(await watchIdsAt([url])))
    .map(({ watch }) => watch)
    .filter(({ source, preset }) => source === 'html' && (task !== 'product' || preset === 'product'))
    .sort((a, b) => b.createdAt - a.createdAt);
  const following = here[(here.findIndex(({ id }) => id === session.watchId) + 1) % here.length];
  const watch = session.watchId && !advance ? (await readWatch(session.watchId))?.watch : following;
  await keepSession({ ...session, watchId: watch?.id });
  return { task: task === 'show' ? 'pick' : task, menu, watch: watch && editablePart(watch), watchCount: here.length };
}

function editablePart({ name, preset, item, fields, key, pages, everySeconds }: Watch): Editable {
  return {
    name,
    preset,
    item,
    fields,
    key,
    pages: pages?.next ? { next: pages.next, max: pages.max } : undefined,
    everySeconds,
  };
}
