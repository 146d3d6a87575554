import { useMemo } from 'preact/hooks';
import { sharedState } from '@/components/ui/shared-state';
import { toastError } from '@/components/ui/toast';
import { useStored } from '@/components/ui/use-stored';
import { ChangeIndex } from '@/lib/search/change-index';
import { onWrite } from '@/lib/store/announce';
import { entriesBetween, type Feed, feedOf, logNumbers } from '@/lib/store/feed';
import { changesById } from '@/lib/store/log';

/** Each report of progress runs the search again, so only every so many slices are reported. */
const SLICES_PER_REPORT = 10;

const index = new ChangeIndex({ numbers: logNumbers, between: entriesBetween });
const progress = sharedState({ done: 0, total: 1 });
let updated = Promise.resolve();
let isStale = true;

onWrite(() => {
  isStale = true;
});

function report(done: number, total: number): void {
  if (done === total || done % SLICES_PER_REPORT === 1) progress.set({ done, total });
}

/** Call when a search is likely, so that the index is ready by the time there is a query. */
export function prepareSearch(): Promise<void> {
  if (isStale) updated = updated.then(() => index.update(report)).catch(toastError);
  isStale = false;
  return updated;
}

export interface ChangeSearch {
  feed: Feed | undefined;
  /** Set while older changes have yet to be searched. */
  pending: { done: number; total: number } | undefined;
}

export function useChangeSearch(terms: string[], watchTexts: Map<string, string>, limit: number): ChangeSearch {
  const state = progress.use();
  useStored(prepareSearch, []);
  const ids = useMemo(() => index.search(terms, watchTexts, limit + 1), [terms.join(' '), watchTexts, limit, state]);
  const { data: feed } = useStored(async () => feedOf(await changesById(ids), limit), [ids.join()]);
  return { feed, pending: state.done < state.total ? state : undefined };
}
