import { t } from '@/lib/i18n/platform';
import type { Preview } from '@/lib/model/preview';
import type { CheckResult } from '@/lib/model/run';
import { pause } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';
import { isFirefox } from './browser';
import { defineService } from './messaging';

/** The engine cannot ask the browser which sites are granted, so each call says. */
interface Granted {
  sites: string[];
}

export const engine = defineService<{
  /** Resolves once every check is committed. Progress is broadcast under `sweepId`. */
  check(request: Granted & { ids?: string[] | undefined; sweepId: string }): CheckResult[];
  /** Starts the checks that are due, and returns at once. */
  runDue(request: Granted): void;
  preview(request: Granted & { watch: Watch; twice: boolean }): Preview;
}>('engine');

const NOBODY_LISTENS = /Receiving end does not exist|port closed before a response|No response/;
const STARTS_TRIED = 20;

/** Makes a call to a service of the engine, starting the engine if nobody answers. */
export async function withEngine<Result>(call: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (attempt === STARTS_TRIED || !NOBODY_LISTENS.test(String(error))) throw error;
      await startEngine();
    }
  }
}

async function startEngine(): Promise<void> {
  const starting = isFirefox
    ? Promise.reject()
    : chrome.offscreen.createDocument({
        url: 'offscreen.html',
        reasons: ['DOM_PARSER'],
        justification: t('offscreenReason'),
      });
  // Firefox starts its background page by itself, and in Chromium another caller may be starting the document.
  await starting.catch(() => pause(100));
}
