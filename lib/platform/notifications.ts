import { browser, isFirefox } from './browser';

/** Firefox has no say over the sound, and throws on options that it does not know. */
export const canSilenceNotifications: boolean = !isFirefox;

export async function showNotification(
  id: string,
  { title, message, sound }: { title: string; message: string; sound: boolean },
): Promise<void> {
  const iconUrl = browser.runtime.getURL(browser.runtime.getManifest().icons?.['128'] ?? '');
  const silence = canSilenceNotifications && { silent: !sound };
  await browser.notifications.create(id, { type: 'basic', iconUrl, title, message, ...silence });
}

export function onNotificationClick(listener: (id: string) => Promise<void>): void {
  browser.notifications.onClicked.addListener(async (id) => {
    await listener(id);
    await browser.notifications.clear(id);
  });
}
