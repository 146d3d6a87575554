import { browser } from './browser';

const ALARM = 'next';

/** One alarm points at the next due time. It repeats, so that a background killed before it set the next still wakes. */
export async function setAlarm(when: number | undefined): Promise<void> {
  if (when === undefined) await browser.alarms.clear(ALARM);
  else await browser.alarms.create(ALARM, { when, periodInMinutes: 0.5 });
}

/** Having these listeners is what makes the browser start the background at all. */
export function onWakeEvents(listener: () => void): void {
  browser.alarms.onAlarm.addListener(listener);
  browser.runtime.onStartup.addListener(listener);
  browser.runtime.onInstalled.addListener(listener);
}

export function onFirstInstall(listener: () => void): void {
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install') listener();
  });
}
