import { expect, test } from 'vitest';
import { launchFirefox, PLAIN_HOST, pageAt } from '@/scripts/support/firefox';
import { numbered, page, permitList, permits, priced, priceField } from '../../support/pages';
import { useRig } from '../../support/rig';
import { shop } from '../../support/shops';

const rig = useRig({}, launchFirefox);
const textOf = (shown) => () => shown.evaluate(() => document.body.textContent);

test('a plain-http host is checked, and a vanished row is removed on the third check, through 304s', async () => {
  const watch = await rig.watch({ ...permitList, url: rig.site.url('/plain', PLAIN_HOST) });
  rig.site.set('/plain', { body: permits(numbered(3)), etag: '"a"' });
  expect(await watch.check()).toMatchObject({ outcome: 'baseline' });
  rig.site.set('/plain', { body: permits(numbered(2)), etag: '"b"' });
  expect(await watch.outcomes(undefined, undefined, undefined)).toEqual(['unchanged', 'unchanged', 'changed']);
  expect(rig.site.requestsTo('/plain').map(({ status }) => status)).toEqual([200, 200, 304, 304]);
});

test('a check carries the session that a tab signed in to', async () => {
  rig.site.set('/login', {
    body: page('<input type="password">', { title: 'Sign in' }),
    headers: { 'set-cookie': 'user=1; HttpOnly; SameSite=Strict' },
  });
  const account = ({ headers }) => (headers.cookie === 'user=1' ? priced('$10') : { status: 401 });
  const watch = await rig.watch(priceField, account);
  expect(await watch.check()).toMatchObject({ outcome: 'failed', reason: expect.stringMatching(/sign in/i) });
  const tab = await rig.extension.browser.newPage();
  await tab.goto(rig.site.url('/login'));
  await tab.close();
  expect(await watch.check()).toMatchObject({ outcome: 'baseline' });
});

test('the product preset and links between shops work', async () => {
  const data = {
    '@type': 'Product',
    name: 'Brio Kettle',
    offers: { '@type': 'Offer', price: '20', priceCurrency: 'USD' },
  };
  const product = await rig.watch(
    { preset: 'product' },
    page(`<script type="application/ld+json">${JSON.stringify(data)}</script>`),
  );
  await product.check();
  expect(await product.records()).toMatchObject([{ values: { price: { amount: '20', currency: 'USD' } } }]);

  await shop(rig, { group: 'shoes' }, [["Acme TrailRunner 2 Men's 10"], ["Acme TrailRunner 2 Men's 9"]]);
  await shop(rig, { group: 'shoes' }, [['TrailRunner II – Acme – US10'], ['TrailRunner II – Acme – US11']]);
  expect(await rig.extension.api.links('shoes')).toMatchObject([{ state: 'linked' }]);
});

test('the popup and the dashboard show a change', async () => {
  const { browser, dashboard, url } = rig.extension;
  const watch = await rig.watch({ ...priceField, name: 'Brass kettle' });
  await watch.outcomes(priced('$1,200'), priced('$999.50'));
  await dashboard.evaluate((address) => chrome.tabs.create({ url: address }), url('popup.html'));
  const popup = await pageAt(browser, url('popup.html'));
  await expect.poll(textOf(popup)).toMatch(/Brass kettle.*\$999\.50/s);
  await popup.close();

  const [{ id }] = await watch.changes();
  await dashboard.bringToFront();
  await dashboard.evaluate((route) => location.assign(route), `#/change/${id}`);
  await expect.poll(textOf(dashboard)).toMatch(/\$1,200.*\$999\.50/s);
  await expect.poll(async () => (await watch.status()).unread).toBe(0);
});
