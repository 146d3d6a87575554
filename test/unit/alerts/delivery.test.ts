import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND, WEEK } from '@/lib/model/time';
import { deleteChannel, saveChannels } from '@/lib/store/alerts/channels';
import { cancelDelivery, deliveryLog, pruneDeliveries, resendDeliveries } from '@/lib/store/alerts/deliveries';
import { database } from '@/lib/store/database';
import { updateSettings } from '@/lib/store/settings';
import { deleteWatches } from '@/lib/store/watch-bundle';
import { saveWatches } from '@/lib/store/watch-edits';
import { useAlerting } from './alerting';
import { repriced } from './changes';

const alerting = useAlerting();
const down = () => ({ status: 500 });
const states = async () => (await deliveryLog()).map(({ state }) => state).reverse();
const prices = (receiver) => receiver.bodies().map(({ data }) => Number(data.changes[0].diff.price.to.amount));

async function queued(type, interfere, count = 1) {
  const receiver = await alerting.receiver(type, interfere);
  const watch = await alerting.watch({}, receiver);
  for (let price = 1; price <= count; price++) await alerting.commit(watch, [repriced(price - 1, price)]);
  return { receiver, watch };
}

test('only the failing channel is retried, with the same id and body and a fresh signature', async () => {
  const [failing, healthy] = [await alerting.receiver('webhook', down), await alerting.receiver('webhook')];
  const watch = await alerting.watch({}, failing, healthy);
  await alerting.commit(watch, [repriced(2, 1), repriced(4, 3, {}, 'other')]);
  await alerting.run(2 * SECOND);
  expect(failing.requests()).toHaveLength(2);
  await saveWatches([{ ...watch, name: 'Renamed' }], Date.now());
  await alerting.run(HOUR);
  failing.interfere = undefined;
  await alerting.run(2 * HOUR);

  expect(healthy.requests()).toHaveLength(1);
  expect(healthy.bodies()[0].data.changes).toHaveLength(2);
  expect(failing.accepted).toHaveLength(1);
  expect(new Set(failing.requests().map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
  expect(failing.accepted[0].headers['webhook-id']).not.toBe(healthy.accepted[0].headers['webhook-id']);
});

test('retries back off with jitter, and end after three days', async () => {
  const { receiver } = await queued('webhook', down);
  await alerting.run(WEEK);
  const times = receiver.requests().map(({ at }) => at);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  expect(times.at(-1) - times[0]).toBeGreaterThan(3 * DAY);
  expect(gaps.length).toBeLessThan(120);
  expect(new Set(gaps.slice(-20)).size).toBeGreaterThan(10);
  expect(await deliveryLog()).toMatchObject([{ state: 'failed', problem: expect.stringMatching(/Gave up.*500/) }]);
});

test('a week with the browser closed does not use up the retries', async () => {
  await queued('webhook', down);
  await alerting.run();
  vi.setSystemTime(Date.now() + WEEK);
  await alerting.run(DAY);
  expect(await states()).toEqual(['waiting']);
});

test.each([
  ['discord', () => ({ status: 429, body: '{"retry_after":2.5}' }), 2500],
  ['telegram', () => ({ status: 429, body: '{"ok":false,"parameters":{"retry_after":7}}' }), 7000],
  ['slack', () => ({ status: 429, headers: { 'retry-after': '30' } }), 30_000],
  ['ntfy', () => ({ status: 429, body: '{"code":42901}' }), 5000],
  [
    'webhook',
    () => ({ status: 503, headers: { 'retry-after': new Date(Date.now() + HOUR).toUTCString() } }),
    HOUR - SECOND,
  ],
])('%s is left alone as long as it asks, and then gets all twenty in order', async (type, answer, pause) => {
  const { receiver } = await queued(type, () => receiver.requests().length === 3 && answer(), 20);
  await alerting.run(2 * HOUR);
  const requests = receiver.requests();
  expect(requests).toHaveLength(21);
  expect(requests[3].at - requests[2].at).toBeGreaterThanOrEqual(pause);
  const told =
    type === 'webhook' ? prices(receiver) : receiver.texts().map((text) => Number(/→ \$(\d+)/.exec(text)[1]));
  expect(told).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
});

test('Discord’s spent rate limit is waited out before it refuses', async () => {
  const spent = { headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.5' } };
  const { receiver } = await queued('discord', () => spent, 2);
  await alerting.run(MINUTE);
  expect(receiver.requests()[1].at - receiver.requests()[0].at).toBe(1500);
});

test('after an outage a watch’s alerts arrive in order, as soon as a new one gets through', async () => {
  const { receiver, watch } = await queued('webhook', down, 5);
  await alerting.run(5 * HOUR);
  receiver.interfere = undefined;
  await alerting.commit(watch, [repriced(5, 6)]);
  await alerting.run(2 * MINUTE);
  expect(prices(receiver)).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a message that the receiver chokes on does not hold up the rest for long', async () => {
  const { receiver } = await queued('webhook', ({ body }) => body.includes('"amount":"0"') && down(), 3);
  await alerting.run(2 * MINUTE);
  expect(prices(receiver)).toEqual([2, 3]);
});

test.each([400, 401, 404, 302])('a %i is shown and not retried, and can be resent', async (status) => {
  const { receiver } = await queued('webhook', () => ({ status, headers: { location: '/elsewhere' } }));
  await alerting.run(DAY);
  expect(receiver.requests()).toHaveLength(1);
  expect(alerting.site.requestsTo('/elsewhere')).toEqual([]);
  const [{ id, state, problem }] = await deliveryLog();
  expect([state, problem]).toEqual(['failed', expect.stringMatching(status === 302 ? /redirect/ : String(status))]);
  receiver.interfere = undefined;
  await resendDeliveries([id], Date.now());
  await alerting.run();
  expect(receiver.accepted.map(({ headers }) => headers['webhook-id'])).toEqual([id]);
});

test('an address that is gone is left alone until the user acts', async () => {
  const { receiver, watch } = await queued('discord', () => ({ status: 404 }), 3);
  await alerting.run(DAY);
  expect([receiver.requests().length, await states()]).toEqual([1, ['failed', 'failed', 'failed']]);
  receiver.interfere = undefined;
  await saveChannels([{ ...receiver.channel, name: 'Mended' }]);
  await alerting.commit(watch, [repriced(3, 4)]);
  await alerting.run();
  expect(receiver.accepted).toHaveLength(1);
});

test('the user is told once when a channel starts losing alerts', async () => {
  const { receiver } = await queued('webhook', () => receiver.requests().length !== 3 && { status: 401 }, 5);
  await alerting.run(MINUTE);
  expect(await states()).toEqual(['failed', 'failed', 'delivered', 'failed', 'failed']);
  expect(alerting.losses).toHaveLength(2);
});

test('a refusal by the old address is not held against one entered meanwhile', async () => {
  const mended = await alerting.receiver('webhook');
  const { receiver } = await queued('webhook', async () => {
    await saveChannels([{ ...mended.channel, id: receiver.channel.id }]);
    return { status: 410 };
  });
  await alerting.run(MINUTE);
  expect([mended.accepted.length, await states()]).toEqual([1, ['delivered']]);
});

test('a Telegram group gets twenty messages a minute at most', async () => {
  const { receiver } = await queued('telegram', () => 'ok', 30);
  await saveChannels([{ ...receiver.channel, chatId: -100 }]);
  await alerting.run(MINUTE - 1);
  expect(receiver.requests()).toHaveLength(20);
});

test('nothing is sent without access or set-up, and nothing is lost', async () => {
  const { receiver } = await queued('webhook');
  alerting.hasAccess = false;
  await alerting.run(HOUR);
  alerting.hasAccess = true;
  await saveChannels([{ ...receiver.channel, incomplete: true }]);
  await alerting.run(HOUR);
  expect(receiver.requests()).toEqual([]);
  await saveChannels([receiver.channel]);
  await alerting.run();
  expect(receiver.accepted).toHaveLength(1);
});

test.each([
  ['its watch is deleted', ({ watch }) => deleteWatches([watch.id])],
  ['its channel is deleted', ({ receiver }) => deleteChannel(receiver.channel.id)],
  ['the user stops it', async () => cancelDelivery((await deliveryLog())[0].id)],
])('a delivery ends when %s', async (_, end) => {
  const waiting = await queued('webhook', down);
  await alerting.run();
  await end(waiting);
  await alerting.run(DAY);
  expect([waiting.receiver.requests().length, await states()]).toEqual([1, ['cancelled']]);
});

test('in a sweep, alerts for the desktop alone are counted past the first five, and a channel misses none', async () => {
  const hook = await alerting.receiver('webhook');
  for (let index = 0; index < 30; index++) {
    await alerting.commit(await alerting.watch({}, ...(index < 20 ? [] : [hook])), [repriced(2, 1)]);
  }
  await alerting.run();
  expect([alerting.popups.length, alerting.counted, hook.accepted.length]).toEqual([15, 15, 10]);
});

test('the log is bounded, but keeps what waits and what failed', async () => {
  const stored = await database();
  const ends = ['waiting', 'failed', ...Array(600).fill('delivered')];
  for (const [seq, state] of ends.entries()) {
    await stored.put('deliveries', { id: `d${seq}`, channelId: 'c', seq, state, size: 100 });
    await stored.put('alerts', {}, `d${seq}`);
  }
  await pruneDeliveries();
  expect(await states()).toEqual(ends.slice(0, 502));
  expect(await stored.count('alerts')).toBe(502);
});

test('broken and recovered go to the watch’s channels, or only to the one set aside', async () => {
  const [own, aside] = [await alerting.receiver('webhook'), await alerting.receiver('webhook')];
  const watch = await alerting.watch({ alerts: { muted: true } }, own);
  const tell = async (...kinds) => {
    await alerting.commit(
      watch,
      [],
      kinds.map((kind) => ({ kind, text: `Cause of ${kind}` })),
    );
    await alerting.run();
  };
  await tell('broken', 'repaired', 'shrunk');
  await updateSettings({ alerts: { noticeChannel: aside.channel.id } });
  await tell('recovered');
  expect(own.bodies()).toMatchObject([{ type: 'watch.broken', data: { reason: 'Cause of broken' } }]);
  expect(aside.bodies()).toMatchObject([{ type: 'watch.recovered', data: { watch: { id: watch.id } } }]);
  expect(alerting.popups.map((text) => text.split('\n')[0])).toEqual([
    'Kettle is broken',
    'Kettle needs a look',
    'Kettle works again',
  ]);
});
