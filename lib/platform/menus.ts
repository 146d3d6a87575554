import { browser } from './browser';
import type { Frame } from './tabs';

export interface MenuClick<Id> {
  id: Id;
  frame: Frame;
  /** The frame's own address, or the page's when the frame has none that can be fetched. */
  url: string;
  /** Firefox's handle on the element under the pointer. */
  elementId: number | undefined;
}

const WEB_PAGES = ['http://*/*', 'https://*/*'];

/** `onClick` runs within the user's gesture, so it may ask for a permission. */
export function startMenus<Id extends string>(
  titles: Record<Id, string>,
  onClick: (click: MenuClick<Id>) => void,
): void {
  const create = async (): Promise<void> => {
    await browser.contextMenus.removeAll();
    for (const [id, title] of Object.entries<string>(titles)) {
      browser.contextMenus.create({
        id,
        title,
        contexts: ['page', 'frame', 'selection', 'link', 'image', 'editable'],
        documentUrlPatterns: WEB_PAGES,
      });
    }
  };
  browser.runtime.onInstalled.addListener(create);
  browser.contextMenus.onClicked.addListener(({ menuItemId, frameId = 0, frameUrl, pageUrl, targetElementId }, tab) => {
    const url = frameUrl?.startsWith('http') ? frameUrl : (pageUrl ?? tab?.url);
    if (tab?.id === undefined || !url || !(menuItemId in titles)) return;
    const frame = { tabId: tab.id, frameId: url === frameUrl ? frameId : 0 };
    onClick({ id: menuItemId as Id, frame, url, elementId: targetElementId });
  });
}
