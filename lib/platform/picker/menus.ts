import { browser } from '../browser';
import type { Frame } from './tabs';

export interface MenuClick {
  frame: Frame;
  /** The frame's own address, or the page's when the frame has none that can be fetched. */
  url: string;
  /** Firefox's handle on the element under the pointer. */
  elementId: number | undefined;
}

/**
 * There is one item, because browsers fold several into a submenu. `onClick` runs within the user's gesture, so it may
 * ask for a permission.
 */
export function startMenu(title: string, onClick: (click: MenuClick) => void): void {
  browser.runtime.onInstalled.addListener(async () => {
    await browser.contextMenus.removeAll();
    browser.contextMenus.create({
      id: 'watch-field',
      title,
      contexts: ['page', 'frame', 'selection', 'link', 'image', 'editable'],
      documentUrlPatterns: ['http://*/*', 'https://*/*'],
    });
  });
  browser.contextMenus.onClicked.addListener(({ frameId = 0, frameUrl, pageUrl, targetElementId }, tab) => {
    const url = frameUrl?.startsWith('http') ? frameUrl : (pageUrl ?? tab?.url);
    if (tab?.id === undefined || !url) return;
    onClick({ frame: { tabId: tab.id, frameId: url === frameUrl ? frameId : 0 }, url, elementId: targetElementId });
  });
}
