import { SECOND } from '@/lib/model/time';
import { browser } from '../browser';

export interface Frame {
  tabId: number;
  frameId: number;
}

const LONGEST_LOAD = 15 * SECOND;

export async function inject({ tabId, frameId }: Frame, file: string): Promise<void> {
  await browser.scripting.executeScript({
    target: { tabId, frameIds: [frameId] },
    files: [file],
    injectImmediately: true,
  });
}

/** Opens a page and waits for it to load, but not for ever: an advert may keep a usable page loading. */
export async function openAndLoad(url: string): Promise<Frame> {
  const { id: tabId = -1 } = await browser.tabs.create({ url });
  await new Promise<void>((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      browser.tabs.onUpdated.removeListener(listener);
      resolve();
    };
    const listener = (id: number, _change: unknown, tab: { status?: string; url?: string }): void => {
      if (id === tabId && tab.status === 'complete' && tab.url !== 'about:blank') finish();
    };
    const timer = setTimeout(finish, LONGEST_LOAD);
    browser.tabs.onUpdated.addListener(listener);
    browser.tabs.get(tabId).then((tab) => listener(tabId, null, tab), finish);
  });
  return { tabId, frameId: 0 };
}

/** The address of every frame in a tab that the extension may read. */
export async function frameUrls(tabId: number): Promise<string[]> {
  const frames = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: () => location.href,
    injectImmediately: true,
  });
  return frames.flatMap(({ result }) => (typeof result === 'string' ? result : []));
}

export async function tabUrl(tabId: number): Promise<string | undefined> {
  return (await browser.tabs.get(tabId)).url;
}
