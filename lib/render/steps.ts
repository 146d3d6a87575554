import { t } from '@/lib/i18n/render';
import { CheckFailure } from '@/lib/model/failure';
import type { RenderStep } from '@/lib/model/render';
import { SECOND } from '@/lib/model/time';
import type { Driver } from './driver';
import { BEFORE_READING, BETWEEN_STEPS, settling } from './settling';

export async function runStep(driver: Driver, step: RenderStep, number: number): Promise<void> {
  const missing = (selector: string): Error => new CheckFailure('render', t('stepMissing', { number, selector }));
  const afterAction = async (): Promise<void> => {
    driver.extend();
    await driver.until(settling(BETWEEN_STEPS));
  };

  if (step.action === 'wait') {
    const { selector, seconds = selector ? 0 : 1 } = step;
    if (selector && !(await appears(driver, selector, () => false))) throw missing(selector);
    const end = Date.now() + seconds * SECOND;
    await driver.until((_, now) => {
      driver.extend();
      return now >= end;
    });
  } else if (step.action === 'click') {
    const isThere = await appears(driver, step.selector, step.optional ? settling(BEFORE_READING) : () => false);
    if (!isThere && !step.optional) throw missing(step.selector);
    // A button that the server drew does nothing until the page's script has taken it over.
    await afterAction();
    for (let left = step.times ?? 1; left > 0 && (await driver.ask('click', step.selector)); left--)
      await afterAction();
  } else {
    await driver.until(settling(BETWEEN_STEPS));
    for (let left = step.times; left > 0; left--) {
      await scrollToEnd(driver);
      await afterAction();
    }
  }
}

async function appears(driver: Driver, selector: string, giveUp: ReturnType<typeof settling>): Promise<boolean> {
  let isShown = false;
  await driver.until(async (look, now) => {
    isShown = await driver.ask('isShown', selector);
    return isShown || giveUp(look, now) || driver.isNearlyOutOfTime(now);
  });
  return isShown;
}

/** Goes a screen at a time, so that what loads on the way is seen, and stops at the end as it was when it set out. */
async function scrollToEnd(driver: Driver): Promise<void> {
  let screens = await driver.ask('scrollDown', driver.recipe);
  await driver.until(async () => {
    if (screens-- <= 0) return true;
    await driver.ask('scrollDown', driver.recipe);
    return false;
  });
}
