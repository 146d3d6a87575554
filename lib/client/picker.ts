import { t } from '@/lib/i18n/picker-launch';
import type { DetectedChange } from '@/lib/model/change';
import type { Watch } from '@/lib/model/watch';
import { requestSites } from '@/lib/platform/permissions';
import { type Intent, pickerLauncher } from '@/lib/platform/picker/launcher';

// Each of these asks for the site, so each must be called straight from a click. Each rejects with words for the user.

export interface PickableTab {
  id: number;
  url: string;
}

export function pickOnTab(tab: PickableTab): Promise<void> {
  return openOnTab(tab, 'pick');
}

export function watchProductOnTab(tab: PickableTab): Promise<void> {
  return openOnTab(tab, 'product');
}

/** Opens an address in a new tab, with the picker on it. */
export async function pickAt(url: string): Promise<void> {
  if (!URL.canParse(url) || !/^https?:/.test(url)) throw new Error(t('notAnAddress'));
  await withSite(url, () => pickerLauncher.call('openAt', url));
}

export function pickAgain(watch: Pick<Watch, 'id' | 'url'>): Promise<void> {
  return withSite(watch.url, () => pickerLauncher.call('edit', watch.id));
}

export function showOnPage(
  watch: Pick<Watch, 'id' | 'url'>,
  { recordKey, diff, type }: Pick<DetectedChange, 'recordKey' | 'diff' | 'type'>,
): Promise<void> {
  const change = { recordKey, fields: Object.keys(diff), isRemoval: type === 'removed' };
  return withSite(watch.url, () => pickerLauncher.call('show', { watchId: watch.id, change }));
}

async function openOnTab({ id, url }: PickableTab, intent: Intent): Promise<void> {
  if (!/^https?:/.test(url)) throw new Error(t('notAWebPage'));
  await withSite(url, () => pickerLauncher.call('open', { tabId: id, intent }));
}

/** The work is handed over before the prompt is answered, because the popup may not live to hear the answer. */
async function withSite(url: string, handOver: () => Promise<void>): Promise<void> {
  const refuse = (): never => {
    throw new Error(t('refused', { site: new URL(url).hostname }));
  };
  await Promise.all([requestSites([url]).then((granted) => granted || refuse()), handOver()]);
}
