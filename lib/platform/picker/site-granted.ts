import { MINUTE } from '@/lib/model/time';
import { browser } from '../browser';
import { hasSite } from '../permissions';

/** Waits for a prompt that another context raised. A refusal sends no event, so it shows only as time running out. */
export function siteGranted(url: string): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (granted: boolean): void => {
      clearTimeout(timer);
      browser.permissions.onAdded.removeListener(look);
      resolve(granted);
    };
    const look = async (): Promise<void> => {
      if (await hasSite(url)) finish(true);
    };
    const timer = setTimeout(() => finish(false), MINUTE);
    browser.permissions.onAdded.addListener(look);
    void look();
  });
}
