import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { json, serveApp } from '../../support/apps';
import { browsers, tabsOf, valuesOf } from '../../support/browsers';
import { numbered, page, permitList, priceField } from '../../support/pages';
import { useRig } from '../../support/rig';

describe.each(browsers)('%s', (name, launch) => {
  const rig = useRig({}, launch);

  test.runIf(name === 'Chromium')('left alone, a tab behind the user’s gets no frame and no intersection', async () => {
    const script = `requestAnimationFrame(() => fetch('/woke'));
      new IntersectionObserver(() => fetch('/woke')).observe(document.body);
      setTimeout(() => fetch('/waited'), 1500)`;
    rig.site.set('/hidden', page(`<script>${script}</script>`));
    const { dashboard } = rig.extension;
    const tab = await dashboard.evaluate((url) => chrome.tabs.create({ url, active: false }), rig.site.url('/hidden'));
    await expect.poll(() => rig.site.requestsTo('/waited')).toHaveLength(1);
    await dashboard.evaluate((id) => chrome.tabs.remove(id), tab.id);
    expect(rig.site.requestsTo('/woke')).toEqual([]);
  });

  test('a React table is read with the user’s session, behind their tab, past its placeholder', async () => {
    const before = await tabsOf(rig.extension);
    let during = [];
    rig.site.set('/rows.json?token=abc', async () => {
      during = await tabsOf(rig.extension);
      await pause(1500);
      return json(numbered(2));
    });
    const definition = { ...permitList, item: '#permits > tr', render: {} };
    const watch = await rig.watch(definition, await serveApp(rig.site, 'react-table'));
    expect(await watch.check()).toMatchObject({ outcome: 'baseline' });
    expect(await valuesOf(watch)).toMatchObject([{ number: 'P-1', fee: { amount: '10' } }, { number: 'P-2' }]);
    expect(during).toHaveLength(before.length + 1);
    expect(during.filter(({ active }) => active)).toEqual(before.filter(({ active }) => active));
    expect(await tabsOf(rig.extension)).toEqual(before);
  });

  test('a Vue transition runs to its end, and a long max-age hides no change', async () => {
    const cached = { 'cache-control': 'max-age=86400' };
    rig.site.set('/price.json', json('$1,200', cached));
    const watch = await rig.watch({ ...priceField, render: {} }, await serveApp(rig.site, 'vue-price'));
    expect(await watch.outcomes(undefined, undefined)).toEqual(['baseline', 'unchanged']);
    rig.site.set('/price.json', json('$999.50', cached));
    await watch.check();
    expect(await watch.changes()).toMatchObject([
      { diff: { price: { from: { amount: '1200' }, to: { amount: '999.5' } } } },
    ]);
  });

  test('a lazy list gives its first rows, and one more batch for each scroll', async () => {
    const names = Array.from({ length: 50 }, (_, index) => `Row ${index}`);
    rig.site.set('/more.json', ({ path }) => json(names.slice(Number(path.split('=')[1])).slice(0, 10)));
    const list = { item: 'li', key: ['name'], fields: [{ name: 'name', selector: ':scope' }] };
    const watch = await rig.watch({ ...list, render: {} }, await serveApp(rig.site, 'lazy-list'));
    await watch.check();
    expect(await watch.records()).toHaveLength(10);
    await watch.edit({ render: { steps: [{ action: 'scroll', times: 2 }] } });
    await watch.check();
    expect(await watch.records()).toHaveLength(30);
  });
});
