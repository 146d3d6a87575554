import { expect, test } from 'vitest';
import { numbered, page, permitList, permits, priced, priceField } from '../../support/pages';
import { useRig } from '../../support/rig';
import { button, openRoute, shows } from '../../support/screens';

const rig = useRig();
const openLatest = async (watch) => openRoute(rig, `change/${(await watch.changes()).at(-1).id}`);

test('records are paged, sorted, starred and dismissed, and each has its history', async () => {
  const list = await rig.watch(permitList);
  const rows = numbered(60);
  await list.outcomes(permits(rows), permits(rows.with(2, ['P-3', '$5'])));
  const dashboard = await openRoute(rig, `watch/${list.id}`);
  const shown = dashboard.getByRole('region', { name: 'Current records' }).locator('tbody tr');
  await dashboard.getByText('1–25 of 60').waitFor();

  await button(shown.nth(9), 'Star').click();
  await shows(shown.first(), 'P-10');
  await button(dashboard, 'Fee').click();
  await shows(shown.first(), 'P-3');

  await button(shown.first(), 'History').click();
  await shows(dashboard.getByRole('dialog').getByRole('listitem'), '$30 → $5');
  await shows(dashboard.getByRole('dialog').getByRole('table', { name: 'Fee over time' }), '$30');
  await dashboard.keyboard.press('Escape');
  await expect.poll(() => dashboard.evaluate(() => document.activeElement.ariaLabel)).toBe('History');

  await button(shown.first(), 'Dismiss').click();
  await dashboard.getByText('1–25 of 59').waitFor();
  await list.check(permits(rows));
  expect((await list.changes()).at(-1).quiet).toBe(true);
});

test('any two moments stand side by side', async () => {
  const list = await rig.watch(permitList);
  await list.outcomes(
    ...['$1', '$2', '$3'].map((fee) =>
      permits([
        ['P-1', fee],
        ['P-2', '$9'],
      ]),
    ),
  );
  const dashboard = await openRoute(rig, `watch/${list.id}/moments`);
  const sides = () => expect.poll(() => dashboard.getByRole('cell').allTextContents());
  await sides().toEqual(['Number P-1Fee $1', 'Number P-1Fee $3']);
  await dashboard.getByLabel('To', { exact: true }).selectOption({ index: 2 });
  await sides().toEqual(['Number P-1Fee $1', 'Number P-1Fee $2']);
});

test('a change explains itself, and its evidence can be pinned', async () => {
  const kettle = await rig.watch(priceField);
  await kettle.outcomes(priced('USD 1,200.00'), priced('USD 999.50'));
  const dashboard = await openLatest(kettle);
  const reading = dashboard.getByRole('region', { name: 'How each field was read' });
  await expect
    .poll(() => reading.locator('code').allTextContents())
    .toEqual(['USD 1,200.00', '1200 USD', 'USD 999.50', '999.5 USD']);
  await button(dashboard, 'Pin').click();
  await button(dashboard, 'Unpin').waitFor();
});

test('“ignore this” silences a count, causes no change itself, and keeps the rest watched', async () => {
  const reviews = await rig.watch({ fields: [{ name: 'rating', selector: 'p' }] });
  const rated = (word, count) => page(`<p>${word}, ${count} reviews</p>`);
  await reviews.outcomes(rated('Good', 1098), rated('Good', 1099));
  const dashboard = await openLatest(reviews);
  await button(dashboard, 'Ignore this').click();
  await button(dashboard, 'Ignore').click();
  await dashboard.getByText('is now ignored').waitFor();
  await reviews.outcomes(rated('Good', 1099), rated('Good', 1100));
  expect(await reviews.changes()).toHaveLength(1);
  expect((await reviews.check(rated('Poor', 1101))).outcome).toBe('changed');
});

test('rows that share a key are shown with a better one', async () => {
  const fields = ['job', 'city'].map((name) => ({ name, selector: `.${name}` }));
  const jobs = await rig.watch({ item: 'li', key: ['job'], fields });
  const row = (job, city) => `<li><b class="job">${job}</b> <i class="city">${city}</i></li>`;
  await jobs.check(page(`<ul>${row('Cook', 'Oslo')}${row('Cook', 'Bern')}${row('Baker', 'Oslo')}</ul>`));
  const dashboard = await openRoute(rig, `watch/${jobs.id}`);
  await dashboard.getByRole('link', { name: 'See why' }).click();
  await shows(dashboard.getByRole('cell'), 'Bern');
  await button(dashboard, 'Use Job + City').click();
  await expect.poll(() => jobs.records()).toHaveLength(3);
  expect(await jobs.changes()).toEqual([]);
});

test('a shrunken list can be accepted', async () => {
  const list = await rig.watch(permitList);
  expect(await list.outcomes(permits(numbered(20)), permits(numbered(5)))).toEqual(['baseline', 'held']);
  const dashboard = await openRoute(rig, `watch/${list.id}`);
  await button(dashboard, 'Accept new size').click();
  await expect.poll(() => dashboard.getByText('Missing 1 of 3').count()).toBe(15);
});

test('a repair shows in the timeline and can be undone', async () => {
  const kettle = await rig.watch({ fields: [{ name: 'price', selector: '.price-a1', type: 'money' }] });
  const labelled = (name) => page(`<dl><dt>Price</dt><dd class="${name}">$10</dd><dt>Colour</dt><dd>Red</dd></dl>`);
  await kettle.outcomes(labelled('price-a1'), labelled('price-b2'));
  const selector = async () => (await kettle.status()).fields[0].selector;
  expect(await selector()).not.toBe('.price-a1');
  await button(await openRoute(rig, `watch/${kettle.id}`), 'Undo repair').waitFor();
  await button(await openRoute(rig, 'changes'), 'Undo repair').click();
  await expect.poll(selector).toBe('.price-a1');
});

test('the plan, the savings and the run log are shown', async () => {
  const kettle = await rig.watch(priceField, { body: priced('$1'), etag: '"a"' });
  await kettle.outcomes(undefined, undefined, undefined);
  const panel = (await openRoute(rig, `watch/${kettle.id}/checks`)).getByRole('tabpanel');
  await shows(panel, 'Next check: conditional request');
  await shows(panel, '2 not modified');
  await shows(panel, '2 checks in a row');
});
