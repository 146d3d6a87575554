import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { priced, priceField } from '../support/pages';
import { useRig } from '../support/rig';
import { editStates } from '../support/stored';

const rig = useRig();
const scheduled = { ...priceField, paused: false };
const patiently = { timeout: 60_000 };

test('the alarm wakes a worker that was killed while idle', async () => {
  const watch = await rig.watch({ ...scheduled, everySeconds: 30 }, priced('$1'));
  await watch.check();
  rig.site.set(watch.path, priced('$2'));
  await rig.extension.killWorker();
  await expect.poll(() => watch.requests().length, patiently).toBe(2);
  await expect.poll(watch.changes).toMatchObject([{ diff: { price: { to: { amount: '2' } } } }]);
  await expect.poll(() => rig.extension.badge()).toBe('1');
  await rig.extension.api.remove([watch.id]);
});

test('a worker killed in mid-check loses nothing and logs nothing twice', async () => {
  const watch = await rig.watch(scheduled, priced('$1'));
  await watch.check();
  rig.site.set(watch.path, async () => {
    await rig.extension.killWorker();
    return priced('$2');
  });
  await editStates(rig.extension, [watch.id], { nextDue: Date.now() });
  await expect.poll(watch.changes).toHaveLength(1);
  await expect.poll(() => rig.extension.badge()).toBe('1');
  expect(await watch.outcomes(priced('$2'))).toEqual(['unchanged']);
});

test('of 100 due watches, one that never answers delays no other, even if the worker is stopped', async () => {
  const { site, extension } = rig;
  site.set('/many', ({ path }) => (path.endsWith('=47') ? undefined : sleep(20, priced('$1'))));
  const ids = Array.from({ length: 100 }, (_, index) => `many-${index}`);
  const request = { timeoutSeconds: 15 };
  await extension.api.import({
    fieldwatch: 1,
    watches: ids.map((id, index) => ({ id, url: site.url(`/many?n=${index}`), request, ...scheduled })),
  });
  await editStates(extension, ids, { nextDue: Date.now() });
  await expect.poll(() => site.requestsTo('/many').length).toBeGreaterThan(5);
  await extension.killWorker();
  const withStatus = async (status) =>
    (await extension.api.watches()).filter((watch) => ids.includes(watch.id) && watch.status === status);
  await expect.poll(() => withStatus('ok')).toHaveLength(99);
  await expect
    .poll(() => withStatus('failing'))
    .toMatchObject([{ id: 'many-47', reason: expect.stringMatching(/Timed out/) }]);
  expect(site.requestsTo('/many')).toHaveLength(100);
});

test('requests to one host are spaced, and a short Retry-After sets the pace', async () => {
  const { site, extension } = rig;
  await extension.api.import({ fieldwatch: 1, settings: { hostGapMs: 1000 }, watches: [] });
  let last = 0;
  site.set('/paced', ({ at }) => {
    const early = at - last < 2000;
    last = at;
    return early ? { status: 429, headers: { 'retry-after': '2' } } : priced('$1');
  });
  const ids = ['a', 'b', 'c', 'd', 'e'];
  await extension.api.import({
    fieldwatch: 1,
    watches: ids.map((id) => ({ id, url: site.url(`/paced?${id}`, 'paced.localhost'), ...scheduled })),
  });
  await editStates(extension, ids, { nextDue: Date.now() });
  const done = async () =>
    (await extension.api.watches()).filter(({ id, status }) => ids.includes(id) && status === 'ok');
  await expect.poll(done, patiently).toHaveLength(5);
  const requests = site.requestsTo('/paced');
  expect(requests.filter(({ status }) => status === 429).length).toBeLessThanOrEqual(1);
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(950);
});

test('a long Retry-After puts off the host’s scheduled checks, but not a manual one', async () => {
  const at = (path) => ({ ...scheduled, url: rig.site.url(path, 'limited.localhost') });
  rig.site.set('/limited', { status: 429, headers: { 'retry-after': '7200' } });
  rig.site.set('/neighbour', priced('$1'));
  const [limited, neighbour] = [await rig.watch(at('/limited')), await rig.watch(at('/neighbour'))];
  await limited.check();
  await editStates(rig.extension, [neighbour.id], { nextDue: Date.now() });
  const hoursAway = async (watch) =>
    Math.round((Date.parse((await watch.status()).nextCheckAt) - Date.now()) / 3_600_000);
  await expect.poll(() => hoursAway(neighbour)).toBe(2);
  expect([await hoursAway(limited), rig.site.requestsTo('/neighbour')]).toEqual([2, []]);
  expect(await neighbour.outcomes(undefined)).toEqual(['baseline']);
});

test('with nothing to do, the engine closes, and starts again when asked', async () => {
  const engines = () =>
    rig.extension.dashboard.evaluate(() => chrome.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] }));
  const watch = await rig.watch(priceField, priced('$1'));
  await watch.check();
  expect(await engines()).toHaveLength(1);
  await expect.poll(engines, patiently).toEqual([]);
  expect(await watch.outcomes(priced('$2'))).toEqual(['changed']);
});
