import { sharedState } from '@/components/ui/shared-state';
import { toastError } from '@/components/ui/toast';
import { useLoaded, useStored } from '@/components/ui/use-stored';
import { ChangeIndex } from '@/lib/search/change-index';
import { entriesBetween, type Feed, feedOf, logNumbers } from '@/lib/store/feed';
import { changesById } from '@/lib/store/log';

const index = new ChangeIndex({ numbers: logNumbers, between: entriesBetween });
const progress = sharedState({ done: 0, total: 1 });
let updating: Promise<void> | undefined;

/** Call when a search is likely, so that the index is ready by the time there is a query. */
export function prepareSearch(): Promise<void> {
  updating ??= index
    .update((done, total) => progress.set({ done, total }))
    .catch(toastError)
    .finally(() => {
      updating = undefined;
    });
  return updating;
}

export interface ChangeSearch {
  feed: Feed | undefined;
  /** Set while older changes have yet to be searched. */
  pending: { done: number; total: number } | undefined;
}

export function useChangeSearch(terms: string[], watchTexts: Map<string, string>, limit: number): ChangeSearch {
  const state = progress.use();
  const { data: readAt } = useStored(() => prepareSearch().then(Date.now), []);
  const ids = index.search(terms, watchTexts, limit + 1);
  const { data: feed } = useLoaded(async () => feedOf(await changesById(ids), limit), [ids.join(), readAt]);
  return { feed, pending: state.done < state.total ? state : undefined };
}
