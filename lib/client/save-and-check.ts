import { t } from '@/lib/i18n/screens/editor';
import { parsed } from '@/lib/model/problems';
import { type Watch, watchSchema } from '@/lib/model/watch';
import { requestSites } from '@/lib/platform/permissions';
import { saveWatches } from '@/lib/store/watch-edits';
import { readWatch } from '@/lib/store/watches';
import { addressesOf } from '@/lib/transfer/address';
import { afterWrite } from './after-write';
import { checkWatches } from './checks';

/**
 * Asks for the watch's site, so it must be called straight from a click. It resolves once the watch is saved; the
 * check follows when the site has been allowed, unless the watch is paused.
 */
export async function saveAndCheck(
  watch: Watch,
  { isNew, onCheckError }: { isNew: boolean; onCheckError: (error: unknown) => void },
): Promise<void> {
  const asking = requestSites(addressesOf(watch));
  if (isNew && (await readWatch(watch.id))) throw new Error(t('idTaken', { id: watch.id }));
  await afterWrite(saveWatches([parsed(watchSchema, watch)], Date.now()));
  asking.then(() => (watch.paused ? [] : checkWatches([watch.id]))).catch(onCheckError);
}
