import type { Page } from 'playwright-core';
import { type Extension, launchExtension } from '../support/extension';
import { loadInPage } from '../support/in-browser';
import { type Figure, median, type Suite } from '../support/suites';
import type * as Filling from './screens/fill-store';

const SIZE = { watches: 1000, changes: 100_000 };
const ROUNDS = 7;

/** Source text of a promise for the page's clock just after the first frame drawn with `text` in a `selector`. */
function drawn(selector: string, text = ''): string {
  return `new Promise((resolve) => {
    const look = () => [...document.querySelectorAll(${JSON.stringify(selector)})].some((it) => it.textContent.includes(${JSON.stringify(text)}))
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  })`;
}

/** From the start of navigation, in a new tab each time. */
function timeOpening({ context, url }: Extension, path: string, selector: string): Promise<number> {
  return medianOf(async () => {
    const page = await context.newPage();
    // Making the tab is the driver's work, and should be over before the clock starts.
    await page.waitForTimeout(300);
    await page.addInitScript(`window.usable = ${drawn(selector)}`);
    await page.goto(url(path));
    return page.evaluate<number>('usable').finally(() => page.close());
  });
}

function timeSearch(page: Page, query: string, selector: string, expected: string): Promise<number> {
  return page.evaluate(`(async () => {
    const box = document.querySelector('input[type=search]');
    const start = performance.now();
    box.value = ${JSON.stringify(query)};
    box.dispatchEvent(new Event('input'));
    return (await ${drawn(selector, expected)}) - start;
  })()`);
}

async function medianOf(time: (round: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let round = 1; round <= ROUNDS; round++) times.push(await time(round));
  return median(times);
}

function figure(name: string, ms: number, target?: number): Figure {
  return { name, measured: `${Math.round(ms)} ms`, ...(target && { target: `${target} ms`, met: ms <= target }) };
}

export const measure: Suite = async () => {
  const extension = await launchExtension();
  try {
    const { dashboard } = extension;
    const call = await loadInPage<typeof Filling>(dashboard, new URL('screens/fill-store.ts', import.meta.url));
    await call('run', SIZE);
    await Promise.all(extension.context.pages().map((page) => page.goto('about:blank')));
    const popup = await timeOpening(extension, 'popup.html', '.timeline-item');
    const list = await timeOpening(extension, 'dashboard.html', '.watch-name');

    await dashboard.bringToFront();
    await dashboard.goto(extension.url('dashboard.html'));
    await dashboard.getByRole('searchbox').waitFor();
    // The oldest changes are read last and searched last, so they are the slowest to find.
    const oldChange = (step: number): Promise<number> => timeSearch(dashboard, `b${step}x`, 'ins', `b${step}x`);
    const cold = await oldChange(1);
    const changes = await medianOf((round) => oldChange(10 * round));
    const watches = await medianOf((round) =>
      timeSearch(dashboard, `shop ${round}17`, '.watch-name', `Shop ${round}17`),
    );
    return [
      figure('popup usable, 1,000 watches and 100,000 changes', popup, 100),
      figure('dashboard usable', list, 300),
      figure('search for a watch', watches, 50),
      figure('search for one of the oldest changes', changes, 50),
      figure('the same just after opening, while the log is still being read', cold),
    ];
  } finally {
    await extension.close();
  }
};
