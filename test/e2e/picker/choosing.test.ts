import axeCore from 'axe-core';
import { expect, test } from 'vitest';
import { chooseMenuItem, panelOf, watchThisField } from '@/scripts/support/picker';
import { html, usePicking } from '../../support/picking';
import { usd } from '../../support/values';

const rig = usePicking();
const offer = (price = '$1,200') =>
  html(`<h1>Lever machine</h1><p><span class="price">${price}</span></p><p><span id="stock">In stock</span></p>`);
const permits = (rows, more = '') =>
  html(`<table id="permits"><tr><th>Number<th>Applicant<th>Fee
    ${rows.map(([number, name, fee]) => `<tr><td>${number}<td>${name}<td class="c">$${fee}`).join('')}
    <tr><td>Total<td><td>$999</table>${more}`);
const ROWS = [
  ['P-1', 'Ash', 10],
  ['P-2', 'Birch', 20],
  ['P-3', 'Cedar', 30],
];

test('a right-clicked price and a second clicked field become a watch', async () => {
  const { page, pick, save } = await rig.visit(offer());
  const panel = await pick('.price');
  await page.click('#stock');
  await panel.getByLabel('Check every').selectOption({ label: '15 minutes' });
  await expect.poll(() => page.locator('.mark-field').count()).toBe(2);
  const watch = await save(panel);
  expect(watch.fields).toMatchObject([
    { name: 'Price', type: 'money', role: 'price', clicked: true },
    { name: 'Stock', selector: '#stock', clicked: true },
  ]);
  expect(watch).toMatchObject({ everySeconds: 900, values: [{ Price: usd('1200'), Stock: 'In stock' }] });
  expect(watch.render).toBeUndefined();
});

test('one cell gives the table without its header and total, and follows its pages', async () => {
  rig.site.set('/more-permits', permits([['P-4', 'Elm', 40]]));
  const { page, path, pick, save } = await rig.visit(permits(ROWS, '<a href="/more-permits">Next ›</a>'));
  const panel = await pick('td.c');
  await panel.getByRole('option', { name: 'Number (automatic)' }).waitFor({ state: 'attached' });
  await expect.poll(() => page.locator('.mark-row').count()).toBe(3);
  await panel.getByLabel('Name of field 3').fill('Charge');
  await panel.getByRole('button', { name: 'Remove Applicant' }).click();
  const watch = await save(panel);
  expect(watch.values).toEqual([10, 20, 30, 40].map((fee) => ({ Number: `P-${fee / 10}`, Charge: usd(`${fee}`) })));

  rig.site.set(path, permits([['P-9', 'Oak', 5], ...ROWS.toReversed()], '<a href="/more-permits">Next ›</a>'));
  await rig.extension.api.check([watch.id]);
  expect(await rig.extension.api.changes(watch.id)).toMatchObject([{ type: 'created', values: { Number: 'P-9' } }]);
});

test('just one value of a list stays with its row when the rows move', async () => {
  const { path, pick, save } = await rig.visit(permits(ROWS));
  const panel = await pick('td:text("$20")');
  await panel.getByRole('tab', { name: 'Just this value' }).click();
  const { id } = await save(panel);
  rig.site.set(path, permits([ROWS[2], ROWS[0], ['P-2', 'Birch', 21]]));
  await rig.extension.api.check([id]);
  expect(await rig.extension.api.changes(id)).toMatchObject([{ diff: { 'P-2, Fee': { to: usd('21') } } }]);
});

test('it works by keyboard alone', async () => {
  const { page, watches } = await rig.visit(offer());
  await chooseMenuItem(rig.extension, page);
  await panelOf(page).waitFor();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter', '+', '-']) await page.keyboard.press(key, { delay: 50 });
  await panelOf(page).getByText('$1,200').waitFor();
  for (let presses = 0; presses < 20; presses++) {
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement.localName)).toBe('fieldwatch-picker');
  }
  await page.keyboard.press('Control+Enter');
  await panelOf(page).getByText('First reading taken').waitFor();
  await page.keyboard.press('Escape');
  expect(await page.locator('fieldwatch-picker').count()).toBe(0);
  expect(await watches()).toMatchObject([{ fields: [{ selector: '.price' }] }]);
});

test('the page hears nothing of the picking, cannot press Save, and has its clicks back afterwards', async () => {
  const { page, url, pick, watches } = await rig.visit(`${offer()}<a id="away" href="/elsewhere">Elsewhere</a>`);
  const panel = await pick('.price');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['click', 'mousedown', 'pointerup', 'keydown', 'keyup', 'input']) {
      document.addEventListener(type, () => window.heard.push(type), true);
    }
  });
  await page.click('#away');
  await panel.getByLabel('Name', { exact: true }).pressSequentially('/k');
  await panel.getByRole('button', { name: 'Start watching' }).evaluate((button) => button.click());
  expect(await panel.getByRole('progressbar').count()).toBe(0);
  expect([page.url(), await page.evaluate(() => window.heard), await watches()]).toEqual([url, [], []]);
  await panel.getByRole('button', { name: 'Cancel' }).click();
  rig.site.set('/elsewhere', html('Elsewhere'));
  await page.click('#away');
  await page.waitForURL('**/elsewhere');
});

test('a strict policy, hostile styles and a modal dialog leave the panel as it is', async () => {
  rig.site.set('/hostile.css', {
    headers: { 'content-type': 'text/css' },
    body: `* { font-size: 40px !important; color: red !important; --surface: red; direction: rtl }
      html { transform: scale(1) } :not(:defined), html > :not(body), button { display: none !important }`,
  });
  const body = html('<link rel="stylesheet" href="/hostile.css"><dialog><b class="price">$5</b> today</dialog>');
  const policy = "default-src 'none'; style-src 'self'; require-trusted-types-for 'script'";
  const { page, pick, save } = await rig.visit({ body, headers: { 'content-security-policy': policy } });
  await page.locator('dialog').evaluate((dialog) => dialog.showModal());
  const panel = await pick('.price');
  const look = await panel.evaluate((element) => {
    const { fontSize, backgroundColor, direction, width } = getComputedStyle(element);
    return [fontSize, backgroundColor, direction, width];
  });
  expect(look).toEqual(['14px', 'rgb(255, 255, 255)', 'ltr', '460px']);
  expect((await save(panel)).values).toEqual([{ Price: usd('5') }]);
});

test('a value in a frame is watched at the frame’s own address', async () => {
  rig.site.set('/framed', offer('$7'));
  const { page, save } = await rig.visit(html('<h1>Outer</h1><iframe src="/framed" height="200"></iframe>'));
  await chooseMenuItem(rig.extension, page);
  await panelOf(page).waitFor();
  await page.frameLocator('iframe').locator('.price').click();
  expect((await save(panelOf(page), rig.site.url('/framed'))).values).toEqual([{ Price: usd('7') }]);
});

test('the menu opens the picker inside a frame from another host of the site', async () => {
  const url = rig.site.url('/embedded', 'offers.shop.localhost');
  rig.site.set('/embedded', offer('$9'));
  const { page, save } = await rig.visit(
    html(`<iframe src="${url}" width="900" height="380"></iframe>`),
    'shop.localhost',
  );
  const frame = page.frameLocator('iframe');
  await frame.locator('.price').click({ button: 'right' });
  await chooseMenuItem(rig.extension, page, url);
  expect((await save(panelOf(frame), url)).values).toEqual([{ Price: usd('9') }]);
});

test('a value in an open shadow root is watched', async () => {
  const body = '<x-offer><template shadowrootmode="open"><i>Today</i> <b class="price">$8.25</b></template></x-offer>';
  const { pick, save } = await rig.visit(html(body));
  expect((await save(await pick('.price'))).values).toEqual([{ Price: usd('8.25') }]);
});

test('reopening edits the watch and keeps what the picker does not show', async () => {
  const { page, url, pick, save } = await rig.visit(offer());
  const alerts = { rules: [{ when: 'below', field: 'cost', value: 5 }] };
  const fields = [{ name: 'cost', selector: '.price', type: 'money' }];
  await rig.extension.api.import({ fieldwatch: 1, watches: [{ id: 'kept', url, fields, alerts, tags: ['home'] }] });
  const panel = await pick('.price');
  await panel.getByRole('heading', { name: 'Edit watch' }).waitFor();
  await panel.getByLabel('Name of field 1').fill('Price');
  await page.click('#stock');
  expect(await save(panel)).toMatchObject({
    id: 'kept',
    tags: ['home'],
    alerts: { rules: [{ field: 'Price' }] },
    values: [{ Price: usd('1200'), Stock: 'In stock' }],
  });
});

test('a bad selector is named, and markup in the page’s text stays text', async () => {
  const { pick } = await rig.visit(html('<p id="note">&lt;img src=x&gt;</p>'));
  const panel = await pick('#note');
  await panel.getByText('<img src=x>').waitFor();
  await panel.getByText('Selectors, for experts').click();
  await panel.getByLabel('Selector of Note').fill('p[');
  expect(await panel.getByRole('alert').textContent()).toContain('p[');
  expect(await panel.getByRole('button', { name: 'Start watching' }).isDisabled()).toBe(true);
});

test.each(['light', 'dark'])('the panel has no serious accessibility fault in the %s scheme', async (colorScheme) => {
  const { page } = await rig.visit(permits(ROWS));
  await page.emulateMedia({ colorScheme });
  await watchThisField(rig.extension, page.locator('td.c').first());
  await page.evaluate(axeCore.source);
  const { violations } = await page.evaluate(() => window.axe.run('fieldwatch-picker'));
  expect(violations.filter(({ impact }) => /serious|critical/.test(impact)).map(({ id }) => id)).toEqual([]);
});
