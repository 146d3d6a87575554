import { t } from '@/lib/i18n/groups';
import { linkedRecords } from '@/lib/identity/link/things';
import type { Change } from '@/lib/model/change';
import type { Watch } from '@/lib/model/watch';
import { announceWrite } from '@/lib/store/announce';
import { claimAnnouncements } from '@/lib/store/groups/announcements';
import { storedLinks } from '@/lib/store/groups/read';
import { settle } from './settle';

/**
 * The changes still to be sent to `destination`: a new listing is left out when the same thing was announced there
 * from another site. The first to ask is never held, so each thing is announced once. Asking again gives the same answer.
 */
export async function withoutRepeats(watch: Watch, changes: Change[], destination: string): Promise<Change[]> {
  const created = changes.filter(({ type }) => type === 'created');
  if (!watch.group || created.length === 0) return changes;
  // An alert too many is better than none.
  await settle(watch.group).catch(console.error);
  const twinsOf = linkedRecords(await storedLinks(watch.group));
  const held = await claimAnnouncements({
    watch,
    destination,
    created,
    twinsOf,
    explain: (first) => t('alreadyAnnounced', { watch: first.name }),
  });
  if (held.size > 0) announceWrite();
  return changes.filter(({ id }) => !held.has(id));
}
