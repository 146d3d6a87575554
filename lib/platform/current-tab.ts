import { browser } from './browser';

/** The web page behind the popup. Undefined on the browser's own pages. */
export async function currentWebTab(): Promise<{ id: number; url: string } | undefined> {
  const [{ id, url } = { id: undefined, url: undefined }] = await browser.tabs.query({
    active: true,
    currentWindow: true,
  });
  return id !== undefined && url && /^https?:/.test(url) ? { id, url } : undefined;
}

/** Undefined where the browser does not tell. */
export async function isIconPinned(): Promise<boolean | undefined> {
  return (await browser.action.getUserSettings()).isOnToolbar;
}
