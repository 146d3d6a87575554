import PQueue from 'p-queue';
import { t } from '@/lib/i18n/render';
import { CheckFailure, messageOf } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';
import type { Look } from '@/lib/model/render';
import { SECOND } from '@/lib/model/time';
import type { Recipe, Watch } from '@/lib/model/watch';
import type { Rendered } from '@/lib/platform/background-service';
import { keepAlive } from '@/lib/platform/keep-alive';
import { loadInTab } from '@/lib/platform/render/tab';
import { dataFailure } from './data-failure';
import { Driver } from './driver';
import { BEFORE_READING, BETWEEN_STEPS, settling } from './settling';
import { runStep } from './steps';
import { type RenderTab, withRenderTab } from './tabs';

const queue = new PQueue({ concurrency: 3 });

/** Draws a page in a tab behind the user's, and gives its markup once the watch's fields have settled. */
export async function renderPage({ watch, url }: { watch: Watch; url: string }): Promise<Rendered> {
  try {
    return await keepAlive(queue.add(() => withRenderTab((tab) => draw(tab, watch, url))));
  } catch (error) {
    if (error instanceof CheckFailure) return { cause: error.kind, reason: error.message };
    return { cause: 'render', reason: t('failed', { detail: messageOf(error) }) };
  }
}

async function draw(tab: RenderTab, watch: Watch, url: string): Promise<Rendered> {
  const recipe = recipeOf(watch);
  const steps = watch.render?.steps ?? [];
  await tab.moveTo(url);
  await loadInTab(tab.tabId, url, new URL(url).origin === new URL(watch.url).origin ? watch.request?.headers : {});
  const driver = new Driver(tab, recipe, watch.request?.timeoutSeconds ?? limits.requestSeconds);

  let look = await driver.until(isAnswered());
  if (look.status < 400) {
    for (const [index, step] of steps.entries()) {
      await runStep(driver, step, index + 1);
      driver.extend();
    }
    look = await driver.until(isDrawn(driver));
    const failure = dataFailure(look);
    if (failure) throw failure;
  }
  driver.extend();
  const html = await driver.ask('serialise', recipe);
  if (html.length > limits.responseBytes) {
    throw new CheckFailure('limit', t('tooLarge', { megabytes: limits.responseBytes / 1e6 }));
  }
  return { html, url: look.url, status: look.status };
}

function recipeOf({ item, fields, embedded }: Watch): Recipe {
  if (embedded) return { fields: [{ name: 'data', selector: embedded, type: 'text', tracked: true }] };
  return { item, fields: fields.filter(({ detail }) => !detail) };
}

/** An error page gets a moment: a check for robots answers with one, and then moves on by itself. */
function isAnswered(): (look: Look, now: number) => boolean {
  const isSettled = settling(BETWEEN_STEPS);
  return (look, now) => look.status < 400 || isSettled(look, now);
}

function isDrawn(driver: Driver): (look: Look, now: number) => Promise<boolean> {
  const isSettled = settling(BEFORE_READING);
  const began = Date.now();
  let screensLeft = 30;
  return async (look, now) => {
    if (isSettled(look, now)) return true;
    const isIdle = look.requests === 0;
    if (driver.isNearlyOutOfTime(now) && isIdle && (look.content !== 'placeholder' || dataFailure(look))) return true;
    // What the user watches may be drawn only once it comes into view. A list that is there is not made to grow.
    const isAwaited = look.content === 'partial' ? !driver.recipe.item : look.content !== 'whole';
    if (isAwaited && isIdle && now > began + SECOND && screensLeft > 0) {
      screensLeft = Math.min(screensLeft - 1, await driver.ask('scrollDown', driver.recipe));
    }
    return false;
  };
}
