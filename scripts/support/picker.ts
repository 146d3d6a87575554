import type { FrameLocator, Locator, Page } from 'playwright-core';
import type { Extension } from './extension';

type Dispatcher = { dispatch(info: object, tab: chrome.tabs.Tab | undefined): void };

export function panelOf(page: Page | FrameLocator): Locator {
  return page.getByRole('dialog', { name: 'Fieldwatch' });
}

/** A headless browser draws no context menu, so this fires the event that choosing our item would. Returns when. */
export async function chooseMenuItem(extension: Extension, page: Page, inFrame?: string): Promise<number> {
  await page.bringToFront();
  return extension.worker.evaluate(async (frameUrl) => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    const target = { tabId: tab?.id ?? -1, allFrames: true };
    const frames = frameUrl ? await chrome.scripting.executeScript({ target, func: () => location.href }) : [];
    const frameId = frames.find(({ result }) => result === frameUrl)?.frameId ?? 0;
    (chrome.contextMenus.onClicked as unknown as Dispatcher).dispatch(
      { menuItemId: 'watch-field', frameId, frameUrl, pageUrl: tab?.url },
      tab,
    );
    return Date.now();
  }, inFrame);
}

/** Right-clicks an element and chooses "Watch this field". Returns the panel. */
export async function watchThisField(extension: Extension, target: Locator): Promise<Locator> {
  await target.click({ button: 'right' });
  await chooseMenuItem(extension, target.page());
  const panel = panelOf(target.page());
  await panel.waitFor();
  return panel;
}
