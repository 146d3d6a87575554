type WithMenus = { browser?: { menus?: { getTargetElement(id: number): Element | null } } };

/** In a content script: the element that Firefox's context menu was opened on. Chromium has no such call. */
export function menuTarget(elementId: number | undefined): Element | undefined {
  return elementId === undefined
    ? undefined
    : ((globalThis as WithMenus).browser?.menus?.getTargetElement(elementId) ?? undefined);
}
