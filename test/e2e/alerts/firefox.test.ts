import { expect, onTestFinished, test } from 'vitest';
import { launchFirefox } from '@/scripts/support/firefox';
import { startSite } from '@/scripts/support/site';
import { priced, priceField } from '../../support/pages';
import { channelTypes, receiverOn } from '../../support/receivers';

test('in Firefox a change reaches the desktop and every service, after the pause that each asks for', async () => {
  const [site, firefox] = await Promise.all([startSite(), launchFirefox()]);
  onTestFinished(() => Promise.all([firefox.close(), site.close()]));
  const receivers = channelTypes.map((type) => {
    const receiver = receiverOn(
      site,
      type,
      () => receiver.requests().length === 1 && { status: 429, body: '{"retry_after":2}' },
    );
    return receiver;
  });
  const channels = receivers.map(({ channel }) => channel);
  const watch = { ...priceField, url: site.url('/kettle'), paused: true, channels: channels.map(({ id }) => id) };
  await firefox.api.import({ fieldwatch: 1, settings: { hostGapMs: 0 }, channels, watches: [watch] });
  for (const price of ['$1,200', '$999.50']) {
    site.set('/kettle', priced(price));
    await firefox.api.check();
  }
  for (const receiver of receivers) {
    await expect.poll(receiver.texts).toEqual([expect.stringContaining('999.5')]);
    expect(receiver.accepted[0].at - receiver.requests()[0].at).toBeGreaterThanOrEqual(2000);
  }
  const shown = await firefox.dashboard.evaluate('browser.notifications.getAll()');
  expect(Object.values(shown)).toMatchObject([{ message: 'Price $1,200 → $999.50' }]);
});
