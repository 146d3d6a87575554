import { beforeAll, expect, test } from 'vitest';
import { page } from '../../support/pages';
import { useRig } from '../../support/rig';
import { button, openPopup, openRoute, seriousFindings, shows } from '../../support/screens';

const rig = useRig();
const MARKUP = '<img src=/beacon id=injected>';
const ESCAPED = MARKUP.replace('<', '&lt;');
const ids = {};

const row = (name, price, note) => `<li><b>${name}</b> <i>${price}</i> <span>${ESCAPED} is ${note}</span></li>`;
/** The page also holds the markup as a real element, which would load if a saved copy were ever shown. */
const shop = (price, note) =>
  page(`${MARKUP}<ul>${row(`${ESCAPED} kettle`, price, note)}${row('Twin', '$1', 'a')}${row('Twin', '$2', 'b')}</ul>`);

beforeAll(async () => {
  const fields = [
    { name: 'name', selector: 'b', role: 'title' },
    { name: 'price', selector: 'i', type: 'money', role: 'price' },
    { name: 'note', selector: 'span' },
  ];
  const channels = [{ id: 'hook', type: 'webhook', url: rig.site.url('/hook') }];
  await rig.extension.api.import({ fieldwatch: 1, channels, watches: [] });
  const common = { name: MARKUP, tags: [MARKUP], fields };
  const list = await rig.watch({ ...common, item: 'li', key: ['name'], group: 'shops' });
  const other = await rig.watch({ ...common, item: 'li', key: ['name'], group: 'shops' });
  const single = await rig.watch(common);
  const broken = await rig.watch(
    { ...common, fields: [{ name: 'price', selector: `[title="${MARKUP}"]` }] },
    shop('$1', 'new'),
  );
  for (const watch of [list, other, single]) await watch.outcomes(shop('$10', 'new'), shop('$9', 'used'));
  await broken.outcomes(undefined, undefined, undefined);
  Object.assign(ids, { list: list.id, single: single.id, broken: broken.id, change: (await list.changes())[0].id });
});

/** Each route, a text that shows once it has loaded, and a button that opens more of it. */
const screens = [
  ['', MARKUP],
  ['welcome', 'Pin the icon'],
  ['changes', `${MARKUP} is`],
  ['change/{change}', `${MARKUP} is`, 'Ignore this'],
  ['watch/{list}', `${MARKUP} kettle`, 'History'],
  ['watch/{list}/changes', `${MARKUP} is`],
  ['watch/{list}/moments', `${MARKUP} is`],
  ['watch/{list}/quarantine', `${MARKUP} is`, 'Choose fields'],
  ['watch/{single}', `${MARKUP} is`],
  ['watch/{broken}/checks', 'Run log'],
  ['edit/{list}', `${MARKUP} kettle`],
  ['new', 'Address'],
  ['channels', 'Webhook'],
  ['compare', 'shops'],
  ['compare/shops', `${MARKUP} kettle`],
  ['transfer', 'Export'],
  ['settings', 'Saved pages'],
];

async function expectSound(screen) {
  expect(await screen.locator('#injected, iframe').count()).toBe(0);
  expect(rig.site.requestsTo('/beacon')).toEqual([]);
  for (const colorScheme of ['light', 'dark']) {
    await screen.emulateMedia({ colorScheme });
    expect(await seriousFindings(screen)).toEqual([]);
  }
}

test('the popup shows markup as text and is accessible', async () => {
  const popup = await openPopup(rig);
  await shows(popup.getByRole('tabpanel'), `${MARKUP} is`);
  await expectSound(popup);
  await popup.getByRole('tab', { name: 'Changes' }).press('ArrowRight');
  await shows(popup.getByRole('tabpanel'), 'Needs attention');
  await expectSound(popup);
  await popup.close();
});

test.each(screens)(
  '#/%s shows markup as text, is accessible and fits a narrow window',
  async (route, text, ...more) => {
    const dashboard = await openRoute(
      rig,
      route.replace(/\{(\w+)\}/, (_, name) => ids[name]),
    );
    await shows(dashboard.getByRole('main'), text);
    await expectSound(dashboard);

    await dashboard.setViewportSize({ width: 400, height: 800 });
    await expect.poll(() => dashboard.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(400);
    await dashboard.setViewportSize({ width: 1280, height: 800 });

    for (const name of more) {
      await button(dashboard, name).last().click();
      await dashboard.getByRole('dialog').waitFor();
      await expectSound(dashboard);
    }
  },
);
