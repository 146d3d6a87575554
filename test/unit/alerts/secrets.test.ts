import { expect, test } from 'vitest';
import { needsSetUp, withoutSecrets } from '@/lib/alerts/channels/secrets';
import { SECOND } from '@/lib/model/time';
import { readChannelState, saveChannels } from '@/lib/store/alerts/channels';
import { deliveryLog } from '@/lib/store/alerts/deliveries';
import { channelTypes } from '../../support/receivers';
import { useAlerting } from './alerting';
import { repriced } from './changes';

const alerting = useAlerting();

test.each([
  { type: 'webhook', url: 'https://example.org/hook', secret: 'HIDDEN' },
  { type: 'webhook', url: 'https://example.org/hook', headers: { Authorization: 'HIDDEN' } },
  { type: 'webhook', url: 'https://example.org/hook?key=HIDDEN' },
  { type: 'webhook', url: 'https://me:HIDDEN@example.org/hook' },
  { type: 'webhook', url: 'https://example.org/catch/HIDDEN0123456789ab' },
  { type: 'webhook', url: 'https://hooks.slack.com/services/HIDDEN' },
  { type: 'slack', url: 'https://chat.example/HIDDEN' },
  { type: 'discord', url: 'https://chat.example/HIDDEN' },
  { type: 'ntfy', url: 'https://ntfy.example/HIDDEN' },
  { type: 'telegram', url: 'https://bots.example/bot1:HIDDEN' },
  { type: 'email', url: 'https://mail.example/emails', secret: 'HIDDEN' },
])('an export of %j holds no secret, and needs set-up', (channel) => {
  const exported = withoutSecrets({ id: 'c', ...channel });
  expect(JSON.stringify(exported)).not.toContain('HIDDEN');
  expect(needsSetUp(exported)).toBe(true);
});

test('a channel with nothing to hide is exported as it is', () => {
  const channel = { id: 'c', type: 'webhook', url: 'https://example.org/hook' };
  expect(withoutSecrets(channel)).toEqual(channel);
  expect(needsSetUp(channel)).toBe(false);
});

test.each(channelTypes)('what %s quotes of the request is kept without secrets', async (type) => {
  const receiver = await alerting.receiver(type, ({ path, headers }) => ({
    status: 400,
    body: `Bad ${path} ${headers.authorization} ${headers['x-key']} ${receiver.channel.secret}`,
  }));
  await saveChannels([{ ...receiver.channel, headers: { 'X-Key': 'headerValue' } }]);
  await alerting.commit(await alerting.watch({}, receiver), [repriced(2, 1)]);
  await alerting.run(SECOND);
  const kept = JSON.stringify([await deliveryLog(), await readChannelState(receiver.channel.id)]);
  expect(kept).toContain('It said: Bad');
  expect(kept).not.toMatch(/Token123|my-topic|mailKey|headerValue|MfKQ9r/);
});

test('a key that cannot go in a header is not quoted', async () => {
  const receiver = await alerting.receiver('email');
  await saveChannels([{ ...receiver.channel, secret: 'hidden\nkey' }]);
  await alerting.commit(await alerting.watch({}, receiver), [repriced(2, 1)]);
  await alerting.run();
  expect(await deliveryLog()).toMatchObject([{ state: 'failed', problem: expect.not.stringContaining('hidden') }]);
});
