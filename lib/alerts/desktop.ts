import { t } from '@/lib/i18n/alerts';
import type { AlertPreferences } from '@/lib/model/alert-policy';
import type { Channel } from '@/lib/model/channel';
import { SECOND } from '@/lib/model/time';
import { onNotificationClick, showNotification } from '@/lib/platform/notifications';
import { dashboardUrl, openTab } from '@/lib/platform/pages';
import { readSettings } from '@/lib/store/settings';
import { nameOf } from './channels/name';
import { type Popup, SHOWN_IN_BURST } from './delivery/route';
import { gistOf, titleOf } from './message/fit';

/** A burst is over after this long without a notification. */
const BURST_GAP = 5 * SECOND;

let burst = { lastAt: 0, count: 0 };

/** The id carries the route, because the worker that showed a notification is gone by the time it is clicked. */
const idOf = (route: string[], subject: string): string => JSON.stringify({ route, subject });

export async function showPopup({ alert: compose, route, subject }: Popup, sound: boolean): Promise<void> {
  const alert = compose();
  const message = gistOf(alert, 240);
  await showNotification(idOf(route, subject), { title: titleOf(alert), message, sound });
}

/** Takes the place of the last count, and quotes the latest alert that is in words. */
async function showCount(count: number, latest: Popup | undefined): Promise<void> {
  const alert = latest?.alert();
  const message = alert ? `${titleOf(alert)}\n${gistOf(alert, 160)}` : t('burstText');
  await showNotification(idOf(['changes'], 'burst'), { title: t('burstTitle', { count }), message, sound: false });
}

/** Shows the first few of a burst, and one running count for the rest and for `more` that were never put into words. */
export async function showPopups(popups: Popup[], more: number, { sound = false }: AlertPreferences): Promise<void> {
  if (popups.length + more === 0) return;
  const before = Date.now() - burst.lastAt < BURST_GAP ? burst.count : 0;
  burst = { lastAt: Date.now(), count: before + popups.length + more };
  const showing = popups
    .slice(0, Math.max(0, SHOWN_IN_BURST - before))
    .map((popup, index) => showPopup(popup, sound && index === 0));
  if (burst.count > SHOWN_IN_BURST) {
    showing.push(showCount(burst.count - SHOWN_IN_BURST, popups.at(-1)));
  }
  // A desktop that refuses notifications must not keep alerts from the channels.
  await Promise.allSettled(showing);
}

/** Otherwise someone who relies on a channel would take its silence for no news. */
export async function showLoss(channel: Channel, problem: string): Promise<void> {
  const { desktop = true, sound = false } = (await readSettings()).alerts;
  if (!desktop) return;
  const title = t('lossTitle', { name: nameOf(channel) });
  await showNotification(idOf(['channels'], channel.id), { title, message: problem, sound }).catch(console.error);
}

export function startNotifications(): void {
  onNotificationClick((id) => openTab(dashboardUrl(...(JSON.parse(id) as Pick<Popup, 'route'>).route)));
}
