import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder } from '@/scripts/support/build-copy';
import { panelOf } from '@/scripts/support/picker';
import { html, usePicking } from '../../support/picking';

const rig = usePicking();
const list = (fee) =>
  html(
    `<ul>${Array.from({ length: 90 }, (_, row) => `<li><b>Permit ${row}</b> <i>$${row === 70 ? fee : 1}</i>`).join('')}</ul>`,
  );
const fields = [
  { name: 'name', selector: 'b' },
  { name: 'fee', selector: 'i', type: 'money' },
];

/** What a screen's button sends. Resolves to the tab that it opens. */
async function launch(name, data) {
  const { context, dashboard } = rig.extension;
  const [page] = await Promise.all([
    context.waitForEvent('page'),
    dashboard.evaluate((message) => chrome.runtime.sendMessage(message), {
      id: 1,
      timestamp: 1,
      type: `picker-launcher.${name}`,
      data,
    }),
  ]);
  return page;
}

/** Calls the background as a content script in `page` would. */
function callFromPage(page, name, data = null) {
  return rig.extension.worker.evaluate(
    async ([url, message]) => {
      const [{ id: tabId }] = (await chrome.tabs.query({})).filter((tab) => tab.url === url);
      const func = (sent) => chrome.runtime.sendMessage(JSON.parse(sent));
      const [{ result }] = await chrome.scripting.executeScript({
        target: { tabId },
        func,
        args: [JSON.stringify(message)],
      });
      return result;
    },
    [page.url(), { id: 1, timestamp: 1, type: name, data }],
  );
}

test('"Show on page" scrolls to the changed field and marks it', async () => {
  const watch = await rig.watch({ item: 'li', fields }, list(5));
  await watch.outcomes(list(5), list(6));
  const [{ recordKey }] = await watch.changes();
  const page = await launch('show', { watchId: watch.id, change: { recordKey, fields: ['fee'], isRemoval: false } });
  const mark = await page
    .locator('.mark-field')
    .elementHandle()
    .then(() => page.getByText('$6').boundingBox());
  await expect.poll(() => page.locator('.mark-field').boundingBox()).toMatchObject({ y: expect.closeTo(mark.y, 0) });
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.close();
});

test('picking again mends a lost field and compares it with its last good value', async () => {
  const watch = await rig.watch({ repair: false, fields: [{ name: 'fee', selector: '#old', type: 'money' }] });
  await watch.outcomes(html('<p id="old">$10</p>'), html('<h1>Fees</h1><div id="fresh">$9</div>'));
  const page = await launch('edit', watch.id);
  await panelOf(page).getByText('Not found').waitFor();
  await page.click('#fresh');
  await panelOf(page).getByRole('button', { name: 'Save changes' }).click();
  await panelOf(page).getByText('First reading taken').waitFor();
  expect(await watch.changes()).toMatchObject([{ diff: { fee: { from: { amount: '10' }, to: { amount: '9' } } } }]);
  await page.close();
});

test('a content script gets nothing unasked, and can propose only a watch of its own page', async () => {
  const { page, pick, url, watches } = await rig.visit(html('<p class="price">$1</p>'));
  const watch = { name: 'Mine', fields: [{ name: 'p', selector: 'p' }], everySeconds: 3600 };
  const proposal = { watch, edits: false, renamed: {}, seen: { records: [], total: 0 }, regardless: true };
  const save = (change) => callFromPage(page, 'picker.save', { ...proposal, ...change });
  expect(await callFromPage(page, 'picker.open')).toHaveProperty('err');
  expect(await save({})).toHaveProperty('err');

  await pick('.price');
  const other = await rig.watch({ fields });
  for (const extra of [{ id: other.id }, { url: rig.site.url(other.path) }, { channels: ['ops'] }]) {
    expect(await save({ watch: { ...watch, ...extra } })).toHaveProperty('err');
  }
  expect(await save({ frameUrl: rig.site.url(other.path) })).toHaveProperty('err');
  expect(await save({ edits: true })).toHaveProperty('err');
  expect(await callFromPage(page, 'picker-launcher.edit', other.id)).toHaveProperty('err');
  expect(await watches()).toEqual([]);
  expect(await save({})).toMatchObject({ res: { status: 'saved' } });
  expect(await watches()).toMatchObject([{ name: 'Mine', url }]);
});

test('only a watched site gets the right-click listener, which is small and finds unselectable text', async () => {
  const body = html('<h1>Kettle</h1><p class="price" style="user-select: none">$31</p>');
  const { page, pick, url } = await rig.visit(body, 'listened.localhost');
  const sites = async () =>
    (await rig.extension.worker.evaluate(() => chrome.scripting.getRegisteredContentScripts())).find(
      ({ id }) => id === 'target.js',
    )?.matches ?? [];
  expect(await sites()).not.toContain('http://listened.localhost/*');
  await rig.watch({ url: `${url}?other`, fields });
  await expect.poll(sites).toContain('http://listened.localhost/*');
  await page.reload();
  await (await pick('.price')).getByText('$31').waitFor();
  expect((await stat(join(buildFolder('chrome'), 'target.js'))).size).toBeLessThan(2000);
});
