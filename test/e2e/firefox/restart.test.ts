import { expect, onTestFinished, test } from 'vitest';
import { launchFirefox, startFirefox } from '@/scripts/support/firefox';
import { homeFor } from '@/scripts/support/home';
import { startSite } from '@/scripts/support/site';
import { priced, priceField } from '../../support/pages';

test('Firefox drops its alarms at a restart, and checking goes on with no page opened', {
  timeout: 180_000,
}, async () => {
  const [site, { home, release }] = await Promise.all([startSite(), homeFor()]);
  let firefox = await launchFirefox({ home });
  onTestFinished(() => firefox.close().then(() => Promise.all([site.close(), release()])));
  site.set('/hook', { status: 204 });
  site.set('/price', priced('$10'));
  await firefox.api.import({
    fieldwatch: 1,
    channels: [{ id: 'hook', type: 'webhook', url: site.url('/hook') }],
    watches: [{ url: site.url('/price'), ...priceField, everySeconds: 45, channels: ['hook'] }],
  });
  await expect.poll(() => firefox.api.watches()).toMatchObject([{ status: 'ok' }]);
  await firefox.close();

  site.set('/price', priced('$9'));
  firefox = await startFirefox({ home });
  await expect
    .poll(() => site.requestsTo('/hook').map(({ body }) => JSON.parse(body).data.changes), { timeout: 120_000 })
    .toMatchObject([[{ diff: { price: { from: { amount: '10' }, to: { amount: '9' } } } }]]);
  expect(site.requestsTo('/price')).toHaveLength(2);
});
