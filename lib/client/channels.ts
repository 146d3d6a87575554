import { send } from '@/lib/alerts/delivery/send';
import { testAlert } from '@/lib/alerts/message/compose';
import { t } from '@/lib/i18n/screens/channels';
import type { Channel } from '@/lib/model/channel';
import { hasSite, requestSites } from '@/lib/platform/permissions';
import { deleteChannel, noteTestPassed, saveChannels } from '@/lib/store/alerts/channels';
import { cancelDelivery, hurryDeliveries, resendDeliveries } from '@/lib/store/alerts/deliveries';
import { write } from '@/lib/store/database';
import { updateWatches } from '@/lib/store/watch-edits';
import { readWatches } from '@/lib/store/watches';
import { afterWrite } from './after-write';

/** Asks for the channel's own host, so it must be called before any `await` in a click handler. */
export async function askForAccess({ url }: Channel): Promise<void> {
  if (url && !(await requestSites([url]))) throw new Error(t('accessRefused', { host: new URL(url).host }));
}

/** Lets what waited for access go at once. */
export async function allowChannel(channel: Channel): Promise<void> {
  await askForAccess(channel);
  await afterWrite(write(['deliveries'], (transaction) => hurryDeliveries(transaction, channel.id, Date.now())));
}

/** Saves the channel, and makes `watchIds` the watches that use it. */
export async function saveChannel(channel: Channel, watchIds: string[]): Promise<void> {
  await saveChannels([channel]);
  const chosen = new Set(watchIds);
  const differing = (await readWatches())
    .filter(({ watch }) => watch.channels.includes(channel.id) !== chosen.has(watch.id))
    .map(({ watch }) => watch.id);
  await afterWrite(
    updateWatches(
      differing,
      (watch) => ({
        ...watch,
        channels: [...watch.channels.filter((id) => id !== channel.id), ...(chosen.has(watch.id) ? [channel.id] : [])],
      }),
      Date.now(),
    ),
  );
}

/** Returns the function that undoes it. */
export async function removeChannel(channel: Channel): Promise<() => Promise<void>> {
  const watchIds = await afterWrite(deleteChannel(channel.id));
  return () => saveChannel(channel, watchIds);
}

/** Sends a sample at once, saved or not. Throws the reason when it does not arrive. */
export async function testChannel(channel: Channel): Promise<void> {
  await askForAccess(channel);
  const now = Date.now();
  const sending = { channel, alert: testAlert(now), id: `msg_${crypto.randomUUID()}`, copies: 0, now };
  const { outcome, problem } = await send(sending, hasSite);
  if (outcome !== 'delivered') throw new Error(problem);
  await afterWrite(noteTestPassed(channel, Date.now()));
}

export function resend(deliveryIds: string[]): Promise<void> {
  return afterWrite(resendDeliveries(deliveryIds, Date.now()));
}

export function stopDelivery(id: string): Promise<void> {
  return afterWrite(cancelDelivery(id));
}
