import { browser } from '../browser';

export interface TabMemory<Value> {
  get(tabId: number): Promise<Value | undefined>;
  set(tabId: number, value: Value): Promise<void>;
  forget(tabId: number): Promise<void>;
}

/** Outlives the background but not the browser, and is out of the reach of content scripts. */
export function tabMemory<Value>(name: string): TabMemory<Value> {
  const keyOf = (tabId: number): string => `${name}-${tabId}`;
  return {
    get: async (tabId) => (await browser.storage.session.get(keyOf(tabId)))[keyOf(tabId)] as Value | undefined,
    set: (tabId, value) => browser.storage.session.set({ [keyOf(tabId)]: value }),
    forget: (tabId) => browser.storage.session.remove(keyOf(tabId)),
  };
}
