import { expect, test } from 'vitest';
import { numbered, page, permitList, permits, priced, priceField } from '../../support/pages';
import { useRig } from '../../support/rig';

const rig = useRig();
const input = (label) => rig.extension.dashboard.getByLabel(label, { exact: true });
const button = (name) => rig.extension.dashboard.getByRole('button', { name, exact: true });
const previewed = (text) => rig.extension.dashboard.locator('.editor-preview').getByText(text).first().waitFor();
const unfold = (title) => rig.extension.dashboard.locator('summary', { hasText: title }).click();
const exported = async (id) => (await rig.extension.api.export({ secrets: true })).watches.find((w) => w.id === id);

async function open(route) {
  await rig.extension.dashboard.bringToFront();
  // A fresh page, so that nothing left of the last test's save can navigate away.
  await rig.extension.dashboard.goto('about:blank');
  await rig.extension.dashboard.goto(rig.extension.url(`dashboard.html#/${route}`));
  await input('Address').waitFor();
}

async function save(name = 'Save changes') {
  await button(name).click();
  await rig.extension.dashboard.waitForURL(/#\/watch\//);
  return rig.extension.dashboard.url().split('/').at(-1);
}

test('an address alone makes a watch, which is checked at once', async () => {
  rig.site.set('/notice', page('<p>Closed on &lt;b&gt;Monday</p>'));
  await open('new');
  await input('Address').fill(rig.site.url('/notice'));
  await previewed('Closed on <b>Monday');
  const id = await save('Start watching');
  await expect
    .poll(() => rig.extension.api.records(id))
    .toMatchObject([{ values: { text: expect.stringContaining('Closed') } }]);
});

test('a product page is recognised, and Enter saves', async () => {
  const offers = { price: '19.5', priceCurrency: 'EUR', availability: 'https://schema.org/InStock' };
  const data = JSON.stringify({ '@type': 'Product', name: 'Kettle', offers });
  rig.site.set(
    '/kettle',
    page(`<script type="application/ld+json">${data}</script><p>€19.50</p>`, { title: 'Kettle' }),
  );
  await open('new');
  await input('Address').fill(rig.site.url('/kettle'));
  await button('Watch price and stock').click();
  await rig.extension.dashboard.getByPlaceholder('Kettle').waitFor();
  await input('Name').press('Enter');
  await expect
    .poll(rig.extension.api.watches)
    .toContainEqual(expect.objectContaining({ name: 'Kettle', preset: 'product' }));
});

test('the preview follows the form', async () => {
  rig.site.set('/permits', permits(numbered(3)));
  await open('new');
  await input('Address').fill(rig.site.url('/permits'));
  await rig.extension.dashboard.getByRole('radio', { name: 'Chosen parts' }).check();
  await input('Each row of the list').fill(permitList.item);
  await input('Where it is').fill('td.number');
  await previewed('3 rows found');
  await button('Add a field').click();
  await input('Field name').last().fill('fee');
  await input('Where it is').last().fill('td.fee');
  await input('Read as').last().selectOption({ label: 'Money' });
  await previewed('$30');
  expect(await exported(await save('Start watching'))).toMatchObject({
    item: permitList.item,
    fields: [{ selector: 'td.number' }, { name: 'fee', type: 'money' }],
  });
});

test('a mistake is shown at its input, even in a folded section, and nothing is saved', async () => {
  const watch = await rig.watch(priceField, priced('$5'));
  const before = await exported(watch.id);
  await open(`edit/${watch.id}`);
  await unfold('Only at certain times');
  await input('Cron schedule').fill('soon');
  await unfold('Only at certain times');
  await button('Save changes').click();
  const focusedError = () =>
    document.getElementById(document.activeElement.getAttribute('aria-describedby'))?.textContent;
  await expect.poll(() => rig.extension.dashboard.evaluate(focusedError)).toContain('Give a cron schedule');
  await input('Where it is').fill('p[[');
  await rig.extension.dashboard.getByText('The selector “p[[” is not valid').waitFor();
  await button('Cancel').click();
  expect(await exported(watch.id)).toEqual(before);
});

test('renaming a field carries the key and rules along, and keeps an edit made elsewhere', async () => {
  const alerts = { rules: [{ when: 'contains', field: 'number', text: 'P' }] };
  const watch = await rig.watch({ ...permitList, alerts }, permits(numbered(2)));
  await open(`edit/${watch.id}`);
  await input('Field name').first().fill('');
  await input('Field name').first().pressSequentially('fee id');
  await watch.edit({ name: 'Renamed elsewhere' });
  await rig.extension.dashboard.getByRole('heading', { name: 'Renamed elsewhere' }).waitFor();
  expect(await exported(await save())).toMatchObject({
    name: 'Renamed elsewhere',
    key: ['fee id'],
    fields: [{ name: 'fee id' }, { name: 'fee' }],
    alerts: { rules: [{ field: 'fee id' }] },
  });
});

test('the folded options reach the watch file, and a POST is not sent while it is typed', async () => {
  const watch = await rig.watch(priceField, priced('$5'));
  await open(`edit/${watch.id}`);
  await previewed('$5');
  for (const title of ['Only at certain', 'Tags and', 'Lists on', 'Pages that need', 'Request', 'Reading the page'])
    await unfold(title);
  await input('Method').selectOption('POST');
  await button('More options for price').click();
  await input('Further pages').selectOption('pattern');
  await input('Check only during these hours').check();
  await input('Sun').uncheck();
  await input('Open the page in a background tab').check();
  await button('Add a step').click();
  const typed = {
    'Check every': '2',
    'Ignore text': 'was \\d+\n\nnew',
    'Lowest believable value': '0',
    Tags: 'home, kitchen,',
    'Address of later pages': rig.site.url('/p/{page}'),
    'What to click': '.more',
    Headers: 'X-Time: 10:30',
    Body: 'q=1',
    'Character set': 'shift_jis',
  };
  for (const [label, text] of Object.entries(typed)) await input(label).fill(text);
  await previewed('previewed only when you ask');
  expect(await exported(await save())).toMatchObject({
    everySeconds: 7200,
    activeHours: { from: '08:00', to: '18:00', days: [1, 2, 3, 4, 5, 6] },
    fields: [{ ignore: ['was \\d+', 'new'], min: 0 }],
    tags: ['home', 'kitchen'],
    pages: { pattern: rig.site.url('/p/{page}') },
    render: { steps: [{ action: 'click', selector: '.more' }] },
    request: { method: 'POST', headers: { 'X-Time': '10:30' }, body: 'q=1' },
    charset: 'shift_jis',
  });
  expect(watch.requests().filter(({ method }) => method === 'POST')).toEqual([]);
});

test('“Pick on the page” opens the watched page', async () => {
  const watch = await rig.watch(priceField, priced('$5'));
  await open(`edit/${watch.id}`);
  await button('Pick on the page').click();
  await expect.poll(() => rig.extension.context.pages().map((tab) => tab.url())).toContain(rig.site.url(watch.path));
});
