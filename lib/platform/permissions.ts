import { browser } from './browser';

/** The match pattern for one site. Ports are left out because Firefox does not accept them. */
export function sitePattern(url: string): string {
  const { protocol, hostname } = new URL(url);
  return `${protocol}//${hostname}/*`;
}

/** Must be called before any `await` in a click handler: browsers prompt only during a user's gesture. */
export function requestSites(urls: string[]): Promise<boolean> {
  return browser.permissions.request({ origins: [...new Set(urls.map(sitePattern))] });
}

export function hasSite(url: string): Promise<boolean> {
  return browser.permissions.contains({ origins: [sitePattern(url)] });
}

export async function grantedSites(): Promise<string[]> {
  return (await browser.permissions.getAll()).origins ?? [];
}

/** Returns the function that stops listening. */
export function onSitesChanged(listener: () => void): () => void {
  const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
  for (const event of events) event.addListener(listener);
  return () => {
    for (const event of events) event.removeListener(listener);
  };
}
