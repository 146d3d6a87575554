import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { buildFolder, copyBuild } from '@/scripts/support/build-copy';
import { attachToEngine } from '@/scripts/support/engine-session';
import { launchExtension } from '@/scripts/support/extension';
import { priced, priceField } from '../support/pages';
import { useRig } from '../support/rig';
import { editStates } from '../support/stored';

const rig = useRig();

test('a write that fails is shown, is not marked as done, and is made up for by the next check', async () => {
  const watch = await rig.watch(priceField, { body: priced('$1'), etag: '"a"' });
  await watch.check();
  const before = await watch.status();
  const engine = await attachToEngine(rig.extension);
  // The log is written after the records and the validators, so those must be rolled back.
  const fullDisk = `self.add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => { throw new DOMException('The disk is full.', 'QuotaExceededError'); }`;
  await engine('Runtime.evaluate', { expression: fullDisk });

  expect(await watch.check({ body: priced('$2'), etag: '"b"' })).toMatchObject({
    outcome: 'failed',
    reason: expect.stringMatching(/disk is full/),
  });
  expect(await watch.status()).toEqual(before);
  expect(await watch.records()).toMatchObject([{ values: { price: { amount: '1' } } }]);
  const warning = rig.extension.dashboard.getByText(/disk is full/);
  await warning.waitFor();

  await engine('Runtime.evaluate', { expression: 'IDBObjectStore.prototype.add = self.add' });
  expect(await watch.outcomes(undefined)).toEqual(['changed']);
  await warning.waitFor({ state: 'detached' });
});

test('being offline counts against no watch', async () => {
  const watch = await rig.watch(priceField, priced('$1'));
  await watch.check();
  const engine = await attachToEngine(rig.extension);
  const setOffline = (offline) =>
    engine('Network.emulateNetworkConditions', { offline, latency: 0, downloadThroughput: -1, uploadThroughput: -1 });
  await engine('Network.enable');
  await setOffline(true);
  await watch.outcomes(...Array(4));
  expect(await watch.status()).toMatchObject({ reason: expect.stringMatching(/offline/) });
  await setOffline(false);
  expect(await watch.outcomes(priced('$2'))).toEqual(['changed']);
  expect(await watch.notices()).toEqual([]);
});

test('a clock that is set back does not leave a watch waiting for the future', async () => {
  const watch = await rig.watch({ ...priceField, paused: false }, priced('$1'));
  await watch.check();
  rig.site.set(watch.path, priced('$2'));
  const nextYear = Date.now() + 365 * 86_400_000;
  const lastRun = { ...(await watch.status()).lastRun, at: nextYear };
  await editStates(rig.extension, [watch.id], { lastRun, nextDue: nextYear + 3_600_000 }, { lastCommitAt: nextYear });
  await expect.poll(watch.changes).toHaveLength(1);
});

test('a watch edited during its check is checked again as edited', async () => {
  const watch = await rig.watch(priceField, priced('$1'));
  await watch.check();
  const editThenAnswer = async () => {
    rig.site.set(watch.path, priced('$2'));
    await watch.edit({ fields: [{ name: 'cost', selector: '#p' }] });
    return priced('$2');
  };
  await watch.check(editThenAnswer);
  expect(await watch.changes()).toEqual([]);
  expect((await watch.records())[0].values).toEqual({ cost: '$2' });
});

test('a restart with an update keeps everything and catches up once; a revoked site says so', async () => {
  const home = await mkdtemp(join(tmpdir(), 'fieldwatch-'));
  let extension = await launchExtension({ home });
  onTestFinished(() => extension.close().then(() => rm(home, { recursive: true, force: true })));
  const { site } = rig;
  await extension.api.import({ fieldwatch: 1, watches: [{ id: 'kettle', url: site.url('/kettle'), ...priceField }] });
  for (const price of ['$1', '$2']) {
    site.set('/kettle', priced(price));
    await extension.api.check();
  }
  await editStates(extension, ['kettle'], { nextDue: Date.now() + 3000 });
  await extension.dashboard.evaluate(() => chrome.alarms.clearAll());
  await extension.close();

  const update = join(home, 'update');
  await copyBuild(buildFolder('chrome'), update, []);
  const manifest = JSON.parse(await readFile(join(update, 'manifest.json'), 'utf8'));
  await writeFile(join(update, 'manifest.json'), JSON.stringify({ ...manifest, version: '99.0.0' }));
  site.set('/kettle', priced('$3'));
  await sleep(3000);
  extension = await launchExtension({ home, build: update });

  await expect.poll(() => extension.api.changes('kettle')).toHaveLength(2);
  await expect.poll(() => extension.badge()).toBe('2');
  const nextAlarm = () =>
    extension.dashboard.evaluate(async () =>
      (await chrome.alarms.getAll()).map(({ scheduledTime }) => scheduledTime - Date.now() > 3_000_000),
    );
  await expect.poll(nextAlarm).toEqual([true]);
  expect(site.requestsTo('/kettle')).toHaveLength(3);

  await extension.close();
  extension = await launchExtension({ home, hosts: [] });
  await extension.dashboard.evaluate(() => chrome.permissions.remove({ origins: ['http://127.0.0.1/*'] }));
  expect(await extension.api.check()).toMatchObject([
    { outcome: 'failed', reason: expect.stringMatching(/permission/) },
  ]);
  expect(await extension.api.records('kettle')).toMatchObject([{ values: { price: { amount: '3' } } }]);
});
