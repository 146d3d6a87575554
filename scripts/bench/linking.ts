import type { Page } from 'playwright-core';
import { rowIds, watchTables } from '../eval/matching/shops';
import { launchExtension } from '../support/extension';
import { startSite } from '../support/site';
import type { Suite } from '../support/suites';
import { catalogues } from './linking/catalogues';

const SIZE = 10_000;
const GROUP = 'shops';
const GOAL_MS = 5000;
const LONGEST_STALL_MS = 200;

/** Times `links` inside the dashboard, and the longest that its thread goes without a timer until it shows them. */
function timeLinks(dashboard: Page): Promise<{ ms: number; stallMs: number }> {
  return dashboard.evaluate(`(async () => {
    const start = performance.now();
    let [last, stallMs] = [start, 0];
    const tick = () => {
      stallMs = Math.max(stallMs, performance.now() - last);
      last = performance.now();
    };
    const timer = setInterval(tick, 5);
    await fieldwatch.links('${GROUP}');
    const ms = performance.now() - start;
    while (!document.querySelector('.offer + .offer')) await new Promise((resolve) => setTimeout(resolve, 20));
    clearInterval(timer);
    tick();
    return { ms, stallMs };
  })()`);
}

export const measure: Suite = async () => {
  const [site, extension] = await Promise.all([startSite(), launchExtension()]);
  try {
    const [left, right] = catalogues(SIZE);
    const watchIds = await watchTables(extension, site, GROUP, [left, right]);
    await extension.api.check(watchIds);
    await extension.dashboard.bringToFront();
    await extension.dashboard.goto(extension.url(`dashboard.html#/compare/${GROUP}`));
    // The watches join the group only now, so that no matching can be done before the clock starts.
    const { watches } = await extension.api.export();
    const start = performance.now();
    await extension.api.import({ fieldwatch: 1, watches: watches.map((watch) => ({ ...watch, group: GROUP })) });
    const importMs = performance.now() - start;
    const { ms: waitMs, stallMs } = await timeLinks(extension.dashboard);
    const ms = importMs + waitMs;
    const pairs = await rowIds(extension, watchIds, await extension.api.links(GROUP));
    const found = pairs.filter(([a, b]) => a === b).length;

    const renamed = right.map((row, index) => (index < 10 ? { ...row, name: `${row.name} boxed` } : row));
    await watchTables(extension, site, GROUP, [left, renamed], GROUP);
    await extension.api.links(GROUP);
    await extension.api.check(watchIds.slice(1));
    const again = await timeLinks(extension.dashboard);
    return [
      {
        name: 'Link 10,000 × 10,000, with storage',
        measured: `${Math.round(ms)} ms`,
        target: `${GOAL_MS} ms`,
        met: ms <= GOAL_MS,
      },
      {
        name: 'Longest stall of the open compare view meanwhile',
        measured: `${Math.round(stallMs)} ms`,
        target: `${LONGEST_STALL_MS} ms`,
        met: stallMs <= LONGEST_STALL_MS,
      },
      { name: 'True pairs found, and false ones', measured: `${found} of ${SIZE}, and ${pairs.length - found}` },
      { name: 'Link again after 10 titles change', measured: `${Math.round(again.ms)} ms` },
    ];
  } finally {
    await Promise.all([extension.close(), site.close()]);
  }
};
