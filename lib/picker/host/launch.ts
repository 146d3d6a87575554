import { siteOf } from '@/lib/format/site';
import { t } from '@/lib/i18n/picker-launch';
import { keepAlive } from '@/lib/platform/keep-alive';
import { openTab } from '@/lib/platform/pages';
import { requestSites } from '@/lib/platform/permissions';
import type { Intent } from '@/lib/platform/picker/launcher';
import type { MenuClick } from '@/lib/platform/picker/menus';
import { siteGranted } from '@/lib/platform/picker/site-granted';
import { inject, openAndLoad, tabUrl } from '@/lib/platform/picker/tabs';
import { readWatch } from '@/lib/store/watches';
import { keepSession, type Session } from './session';

type Purpose = Pick<Session, 'task' | 'change' | 'watchId'>;

async function launch(session: Session): Promise<void> {
  await keepSession(session);
  await inject(session, session.task === 'show' ? 'highlight.js' : 'picker.js').catch(() => {
    throw new Error(t('closedPage'));
  });
}

export async function openFromMenu({ frame, url, ...menu }: MenuClick): Promise<void> {
  const asking = requestSites([url]).catch(() => false);
  const session: Session = { ...frame, origin: new URL(url).origin, task: 'pick', menu };
  // The click itself opens the page to us, but not a frame from elsewhere: that has to wait for the answer.
  await launch(session).catch(async () => (await keepAlive(asking)) && launch(session));
}

export async function openFromPopup(tabId: number, task: Intent): Promise<void> {
  const url = await tabUrl(tabId);
  if (!url) throw new Error(t('closedPage'));
  await launch({ tabId, frameId: 0, origin: new URL(url).origin, task });
}

export async function openWatchedPage(watchId: string, purpose: Purpose): Promise<void> {
  const { watch } = (await readWatch(watchId)) ?? {};
  if (!watch) throw new Error(t('noSuchWatch'));
  await (watch.source === 'html' ? openPage(watch.url, { ...purpose, watchId }) : openTab(watch.url));
}

/** Waits until the site is granted, because a new tab would dismiss the prompt. */
export async function openPage(url: string, purpose: Purpose): Promise<void> {
  if (!(await siteGranted(url))) return;
  const frame = await openAndLoad(url);
  const landed = new URL((await tabUrl(frame.tabId)) ?? 'about:blank');
  if (siteOf(landed.href) !== siteOf(url)) throw new Error(t('wentElsewhere'));
  await launch({ ...frame, origin: landed.origin, ...purpose });
}
