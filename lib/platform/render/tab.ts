import { pause } from '@/lib/model/time';
import { browser } from '../browser';

const STAND_INS = 'render-stand-ins.js';
const SCRIPT_PREFIX = 'render-';

/**
 * A tab behind the user's own has their whole session and a real size, which a hidden frame lacks, and no site can
 * refuse it. With no window open, it gets a minimised one.
 */
export async function openHiddenTab(): Promise<number> {
  const windows = await browser.windows.getAll({ windowTypes: ['normal'] });
  const usable = windows.filter(({ incognito }) => !incognito);
  const host = usable.find(({ focused }) => !focused) ?? usable[0];
  const tab = host
    ? await browser.tabs.create({ windowId: host.id, url: 'about:blank', active: false })
    : (await browser.windows.create({ url: 'about:blank', state: 'minimized', focused: false })).tabs?.[0];
  return tab?.id as number;
}

export async function loadInTab(tabId: number, url: string, headers: Record<string, string> = {}): Promise<void> {
  const { hostname, origin } = new URL(url);
  const isName = /[a-z]$/i.test(hostname);
  await chrome.scripting.registerContentScripts([
    {
      id: `${SCRIPT_PREFIX}${tabId}`,
      matches: [`*://${isName ? hostname.replace(/^(www\.)?/, '*.') : hostname}/*`],
      js: [STAND_INS],
      runAt: 'document_start',
      world: 'MAIN',
      persistAcrossSessions: false,
    },
  ]);
  // The browser's cache must not hide a change, in the page or in the data that it loads.
  const revalidate = headerRule(tabId, 0, { 'Cache-Control': 'max-age=0' }, '|http');
  const own = Object.keys(headers).length > 0 ? [headerRule(tabId, 1, headers, `|${origin}/`)] : [];
  await chrome.declarativeNetRequest.updateSessionRules({ addRules: [revalidate, ...own] });
  // A navigation that overtakes the blank page's own can be dropped along with it.
  for (let tries = 0; tries < 200 && (await browser.tabs.get(tabId)).status !== 'complete'; tries++) await pause(25);
  await browser.tabs.update(tabId, { url, muted: true });
}

/** Rule ids are 32-bit, and tab ids run nearly as high. */
function ruleId(tabId: number, index: number): number {
  return (tabId % 1_000_000) * 2 + index + 1;
}

function headerRule(
  tabId: number,
  index: number,
  headers: Record<string, string>,
  urlFilter: string,
): chrome.declarativeNetRequest.Rule {
  return {
    id: ruleId(tabId, index),
    condition: { tabIds: [tabId], urlFilter, resourceTypes: ['main_frame', 'xmlhttprequest', 'script'] },
    action: {
      type: 'modifyHeaders',
      requestHeaders: Object.entries(headers).map(([header, value]) => ({ header, value, operation: 'set' })),
    },
  };
}

/** Puts the reader into the tab's present page. Fails while the tab is blank, on an error page or on another site. */
export async function injectReader(tabId: number): Promise<void> {
  const injection = { target: { tabId }, injectImmediately: true };
  // A redirect may have led to a site that the stand-ins were not registered for.
  await chrome.scripting.executeScript({ ...injection, files: [STAND_INS], world: 'MAIN' });
  await chrome.scripting.executeScript({ ...injection, files: ['render-reader.js'] });
}

/** `url` is absent on a site that has not been granted. */
export async function tabState(tabId: number): Promise<{ loaded: boolean; url?: string | undefined } | undefined> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  return tab && { loaded: tab.status === 'complete', url: tab.url };
}

export async function tabsShowing(url: string): Promise<{ id: number; active: boolean }[]> {
  const tabs = await browser.tabs.query({ pinned: false });
  return tabs.filter((tab) => tab.url === url).map(({ id, active }) => ({ id: id as number, active }));
}

/** Any part may be gone already. */
export async function closeTab(tabId: number): Promise<void> {
  await Promise.allSettled([
    browser.tabs.remove(tabId),
    chrome.scripting.unregisterContentScripts({ ids: [`${SCRIPT_PREFIX}${tabId}`] }),
    chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds: [ruleId(tabId, 0), ruleId(tabId, 1)] }),
  ]);
}
