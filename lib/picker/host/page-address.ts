import { t } from '@/lib/i18n/platform';
import type { Sender } from '@/lib/platform/messaging';
import { frameUrls } from '@/lib/platform/picker/tabs';

/** The address without a fragment that only scrolls the page. One that routes an app is part of the address. */
function pageAddress(url: string): string {
  const address = new URL(url);
  if (!/^#[/!]/.test(address.hash)) address.hash = '';
  return address.href;
}

/** The address that a content script may watch, as the browser tells it: its own, or that of a frame of its origin. */
export async function ownAddress({ url = '', tab, frameId }: Sender, frameUrl?: string): Promise<string> {
  const isOwn = (other: string): boolean => new URL(other).origin === new URL(url).origin;
  if (frameUrl === undefined) {
    // The tab's address follows an app's own navigation, which the sender's may not.
    return pageAddress(frameId === 0 && tab?.url && isOwn(tab.url) ? tab.url : url);
  }
  const frames = tab?.id === undefined ? [] : await frameUrls(tab.id);
  if (!frames.includes(frameUrl) || !isOwn(frameUrl)) throw new Error(t('refusedSender'));
  return pageAddress(frameUrl);
}
