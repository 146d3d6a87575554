import { enqueueMessage } from '@/lib/alerts/outbox';
import { findCandidates } from '@/lib/identity/link/candidates';
import { resolveLinks } from '@/lib/identity/link/resolve';
import { listingsOf } from '@/lib/identity/link/watch-listings';
import { alertStoreNames } from '@/lib/store/alert-stores';
import { database, write } from '@/lib/store/database';
import { dropOrphanedAnnouncements } from '@/lib/store/groups/announcements';
import { readGroup } from '@/lib/store/groups/read';
import { derivedLinkStores } from '@/lib/store/link-stores';
import { earlierOffers, offersOf } from './offers';
import { ruleMessages } from './rule-messages';
import { ruleHits } from './rules';
import { timeSlices } from './time-slices';

function forgetGroup(group: string): Promise<unknown> {
  return write(derivedLinkStores, (transaction) =>
    Promise.all(derivedLinkStores.map((store) => transaction.objectStore(store).delete(group))),
  );
}

/** Brings one group's links up to date. It all ends in one write, so a round that is cut short is simply done again. */
export async function relink(group: string): Promise<void> {
  const [{ members, settings, decisions, stamp }, previous] = await Promise.all([
    readGroup(group),
    (await database()).get('linkMemory', group),
  ]);
  await dropOrphanedAnnouncements();
  if (members.length === 0) {
    await forgetGroup(group);
    return;
  }
  const pause = timeSlices();
  const listings = members.flatMap(({ watch, records }) => listingsOf(watch, records));
  const { memory } = await findCandidates(listings, previous?.memory, pause);
  await pause();
  const links = resolveLinks(listings, memory.candidates, decisions);
  await pause();
  const { rules } = settings;
  const hits =
    rules.length > 0 && previous?.offers
      ? ruleHits(rules, listings, links, earlierOffers(previous.offers, members))
      : [];
  const offers = rules.length > 0 ? offersOf(members, listings) : undefined;
  await write([...derivedLinkStores, ...alertStoreNames], (transaction) =>
    Promise.all([
      ...ruleMessages(group, hits, members, Date.now()).map((message) => enqueueMessage(transaction, message)),
      transaction.objectStore('links').put({ group, links }),
      transaction.objectStore('linkMemory').put({ group, memory, offers }),
      transaction.objectStore('linkStamps').put({ group, stamp }),
    ]),
  );
}
