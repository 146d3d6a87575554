import { t } from '@/lib/i18n/render';
import { CheckFailure } from '@/lib/model/failure';
import type { Look } from '@/lib/model/render';
import { pause, SECOND } from '@/lib/model/time';
import type { Recipe } from '@/lib/model/watch';
import { drawnPage, type PageCalls } from '@/lib/platform/render/service';
import { injectReader, tabState } from '@/lib/platform/render/tab';
import type { RenderTab } from './tabs';

const BEAT_GAP = 40;
const MOST_REDIRECTS = 10;
/** Single sign-on passes through another site and comes back by itself. */
const DETOUR_TIME = 3 * SECOND;

/** Talks to whatever page a rendering tab holds, through its redirects and navigations, until a deadline. */
export class Driver {
  #deadline = 0;
  #last: Look | undefined;

  constructor(
    private readonly tab: RenderTab,
    readonly recipe: Recipe,
    private readonly seconds: number,
  ) {
    this.extend();
  }

  /** Starts the time limit afresh. */
  extend(): void {
    this.#deadline = Date.now() + this.seconds * SECOND;
  }

  /** Runs frames until `isDone`, and returns the last look. */
  async until(isDone: (look: Look, now: number) => boolean | Promise<boolean>): Promise<Look> {
    for (;;) {
      const began = Date.now();
      const look = await this.ask('look', this.recipe);
      const cost = Date.now() - began;
      this.#last = look;
      await this.tab.moveTo(look.url);
      if (await isDone(look, Date.now())) return look;
      // A long list is slow to look at, and the page needs time of its own.
      await pause(Math.min(Math.max(BEAT_GAP, cost), SECOND / 4));
    }
  }

  isNearlyOutOfTime(now: number): boolean {
    return now > this.#deadline - Math.min(this.seconds / 3, 2) * SECOND;
  }

  async ask<Name extends keyof PageCalls>(
    name: Name,
    data: Parameters<PageCalls[Name]>[0],
  ): Promise<ReturnType<PageCalls[Name]>> {
    const { tabId } = this.tab;
    let reachedAt = Date.now();
    for (let injections = 0; ; ) {
      const reply = drawnPage.call(name, data as never, { tabId, frameId: 0 });
      const [answer] = await this.#inTime(Promise.allSettled([reply]));
      if (answer.status === 'fulfilled') return answer.value as ReturnType<PageCalls[Name]>;
      const [injection] = await this.#inTime(Promise.allSettled([injectReader(tabId)]));
      const state = await tabState(tabId);
      if (!state) throw new CheckFailure('render', t('closed'));
      // Each new page needs the reader once. When it is there and still fails, the fault is its own.
      if (injection.status === 'fulfilled' && ++injections > MOST_REDIRECTS) throw answer.reason;
      if (!state.loaded || injection.status === 'fulfilled') reachedAt = Date.now();
      if (Date.now() - reachedAt > DETOUR_TIME) {
        throw state.url ? new CheckFailure('network', t('unreachable')) : new CheckFailure('sign-in', t('leftSite'));
      }
      await pause(injection.status === 'fulfilled' ? 0 : BEAT_GAP);
    }
  }

  /** A page that is stuck in a loop never answers. */
  #inTime<Result>(work: Promise<Result>): Promise<Result> {
    const late = new CheckFailure('timeout', t(this.#last ? 'notSettled' : 'notLoaded', { seconds: this.seconds }));
    const left = this.#deadline - Date.now();
    return new Promise((resolve, reject) => {
      if (left <= 0) return reject(late);
      const timer = setTimeout(reject, left, late);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
