import { expect, test } from 'vitest';
import { numbered, page, permitList, permits, priced, priceField } from '../../support/pages';
import { channelTypes, receiverOn } from '../../support/receivers';
import { useRig } from '../../support/rig';

const rig = useRig();
const noteField = { fields: [{ name: 'note', selector: '#n' }] };
const noted = (text) => page(`<p>Note: <span id="n">${text}</span></p>`);

async function watchWith(definition, first, ...receivers) {
  await rig.extension.api.import({ fieldwatch: 1, channels: receivers.map(({ channel }) => channel), watches: [] });
  const watch = await rig.watch({ ...definition, channels: receivers.map(({ channel }) => channel.id) }, first);
  await watch.check();
  return watch;
}

async function notificationsFor({ id }) {
  const changeIds = (await rig.extension.api.changes(id)).map((change) => change.id);
  const shown = await rig.extension.dashboard.evaluate(() => chrome.notifications.getAll());
  return Object.keys(shown).filter((name) => changeIds.includes(JSON.parse(name).subject));
}

test('a change raises a notification that reads as before and after, and opens the change', async () => {
  const { worker, context, badge } = rig.extension;
  await worker.evaluate(() => {
    const create = chrome.notifications.create.bind(chrome.notifications);
    chrome.notifications.create = (id, options, ...rest) => {
      globalThis.lastShown = options;
      return create(id, options, ...rest);
    };
  });
  const watch = await watchWith({ ...priceField, name: 'Kettle' }, priced('$1,200'));
  await watch.check(priced('$999.50'));
  await expect.poll(() => notificationsFor(watch)).toHaveLength(1);
  const shown = await worker.evaluate(() => globalThis.lastShown);
  expect(shown).toMatchObject({ title: 'Kettle', message: 'Price $1,200 → $999.50', silent: true });
  await expect.poll(badge).toBe('1');

  await worker.evaluate((id) => chrome.notifications.onClicked.dispatch(id), (await notificationsFor(watch))[0]);
  const address = rig.extension.url(`dashboard.html#/change/${(await watch.changes())[0].id}`);
  await expect.poll(() => context.pages().map((tab) => tab.url())).toContain(address);
  await expect.poll(badge).toBe('');
});

test('a broken watch shows on the badge, and its channel hears of that and of the recovery', async () => {
  const hook = receiverOn(rig.site, 'webhook');
  const watch = await watchWith(priceField, priced('$1'), hook);
  await watch.outcomes({ status: 403 }, undefined, undefined, undefined);
  await expect.poll(rig.extension.badge).toBe('!');
  await watch.check(priced('$1'));
  await expect
    .poll(hook.bodies)
    .toMatchObject([
      { type: 'watch.broken', data: { reason: expect.stringContaining('403') } },
      { type: 'watch.recovered' },
    ]);
  await expect.poll(rig.extension.badge).toBe('');
});

test('a check’s changes make one signed POST in the documented form, without cookies', async () => {
  await rig.extension.context.addCookies([{ name: 'session', value: 'private', url: rig.site.url('/') }]);
  const hook = receiverOn(rig.site, 'webhook');
  const watch = await watchWith({ ...permitList, name: 'Genehmigungen für März' }, permits(numbered(2)), hook);
  await watch.check(
    permits([
      ['P-1', '$11'],
      ['P-2', '$20'],
      ['P-3', '$30'],
    ]),
  );
  await expect.poll(() => hook.accepted).toHaveLength(1);
  const changes = (await watch.changes()).map(({ raw, unread, ...change }) => change);
  expect(changes).toHaveLength(2);
  expect(hook.bodies()[0]).toEqual({
    type: 'watch.changed',
    timestamp: changes[0].detectedAt,
    data: { watch: { id: watch.id, name: 'Genehmigungen für März', url: rig.site.url(watch.path) }, changes },
  });
  expect(watch.requests()[0].headers.cookie).toBe('session=private');
  expect(hook.accepted[0].headers.cookie).toBeUndefined();
});

test('every service accepts a change of 5,000 characters, with the new value in it', async () => {
  const receivers = channelTypes.map((type) => receiverOn(rig.site, type));
  const watch = await watchWith(noteField, noted('old '.repeat(1250)), ...receivers);
  await watch.check(noted('née '.repeat(1250)));
  for (const receiver of receivers) {
    await expect.poll(receiver.texts).toEqual([expect.stringContaining('née '.repeat(200))]);
    expect(receiver.requests()).toHaveLength(1);
  }
});

test('twenty changes all arrive after a 429, and not before the time that it named', async () => {
  const limit = { status: 429, body: '{"retry_after":2.5}' };
  const discord = receiverOn(rig.site, 'discord', () => discord.requests().length === 1 && limit);
  const watch = await watchWith(priceField, priced('$100'), discord);
  for (let price = 1; price <= 20; price++) await watch.check(priced(`$${price}`));
  await expect.poll(() => discord.accepted).toHaveLength(20);
  expect(discord.accepted[0].at - discord.requests()[0].at).toBeGreaterThanOrEqual(2500);
});

test('a redirect is not followed', async () => {
  const hook = receiverOn(rig.site, 'webhook', () => ({ status: 307, headers: { location: '/moved' } }));
  await (await watchWith(priceField, priced('$1'), hook)).check(priced('$2'));
  const tab = await rig.extension.context.newPage();
  await tab.goto(rig.extension.url('dashboard.html#/channels'));
  await tab.getByRole('row', { name: /redirect.*Failed/ }).waitFor();
  await tab.close();
  expect(rig.site.requestsTo('/moved')).toEqual([]);
});

test('a pattern rule decides in the engine, and the log names it', async () => {
  const hook = receiverOn(rig.site, 'webhook');
  const alerts = { rules: [{ when: 'matches', field: 'note', text: '^v\\d+\\.0$' }] };
  const watch = await watchWith({ ...noteField, alerts }, noted('v1.0'), hook);
  await watch.outcomes(noted('v1.1'), noted('v2.0'));
  await expect.poll(hook.bodies).toMatchObject([{ data: { changes: [{ values: { note: 'v2.0' } }] } }]);
  expect((await watch.changes())[0]).toMatchObject({ quiet: true, heldBy: expect.stringContaining('matches') });
});

test('a burst from many watches leaves a few notifications and a count', async () => {
  const { api, dashboard } = rig.extension;
  const shown = async () => Object.keys(await dashboard.evaluate(() => chrome.notifications.getAll()));
  const before = new Set(await shown());
  const watches = Array.from({ length: 40 }, (_, index) => ({
    ...priceField,
    url: rig.site.url(`/burst?${index}`),
    paused: true,
  }));
  const { added } = await api.import({ fieldwatch: 1, watches });
  for (const price of ['$1', '$2']) {
    rig.site.set('/burst', priced(price));
    await api.check(added);
  }
  await expect.poll(async () => (await shown()).some((id) => id.includes('burst'))).toBe(true);
  expect((await shown()).filter((id) => !before.has(id)).length).toBeLessThanOrEqual(6);
});
