import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { launchExtension } from '@/scripts/support/extension';
import { confirmImport, downloadWith, previewImport } from '@/scripts/support/transfer';
import { numbered, permitList, permits, priced, priceField } from '../../support/pages';
import { useRig } from '../../support/rig';

const rig = useRig();

async function everything({ api }) {
  const watches = await api.watches();
  const histories = watches.map(({ id }) => Promise.all([api.records(id), api.changes(id), api.runs(id)]));
  return { watches, histories: await Promise.all(histories), file: await api.export() };
}

/** Runs `work` in a profile that has never seen anything. */
async function inFreshProfile(work) {
  const fresh = await launchExtension();
  await work(fresh).finally(() => fresh.close());
}

let backup = '';
let before = {};
let kettle = {};

test('a backup holds the saved pages under their hashes', async () => {
  const { api, dashboard } = rig.extension;
  rig.site.set('/hook', 'ok');
  const channels = [{ id: 'ops', type: 'webhook', url: rig.site.url('/hook') }];
  await api.import({ fieldwatch: 1, settings: { evidenceDays: 12 }, channels });
  const list = await rig.watch({ ...permitList, name: 'Permits', channels: ['ops'] });
  kettle = await rig.watch({ ...priceField, name: 'Kettle', channels: ['ops'] });
  await list.outcomes(permits(numbered(3)), permits(numbered(5)));
  await api.markRead();
  await kettle.outcomes(priced('$20'), priced('$18'));
  await expect.poll(() => rig.site.requestsTo('/hook').length).toBe(2);

  const hash = createHash('sha256').update(priced('$18')).digest('hex');
  const entries = async () => {
    backup = await downloadWith(dashboard, 'Download backup');
    return Object.keys(unzipSync(await readFile(backup)));
  };
  await expect.poll(entries, { timeout: 10_000 }).toContain(`evidence/${hash}.gz`);
  before = await everything(rig.extension);
});

test('restoring into an empty profile gives the same watches, history and settings, and no alert', () =>
  inFreshProfile(async (fresh) => {
    await previewImport(fresh.dashboard, backup);
    await confirmImport(fresh.dashboard);
    expect(await everything(fresh)).toEqual(before);
    await expect.poll(fresh.badge).toBe('1');
    expect((await fresh.api.check()).map(({ outcome }) => outcome)).toEqual(['unchanged', 'unchanged']);

    // Deliveries go out in order, so by the time that this one arrives, any stray one would have too.
    rig.site.set(kettle.path, priced('$15'));
    await fresh.api.check();
    await expect.poll(() => rig.site.requestsTo('/hook').at(-1).body).toContain('"15"');
    expect(rig.site.requestsTo('/hook')).toHaveLength(3);
  }));

test('a watch file imported into an empty profile gives the same watches and settings, and no alert', () =>
  inFreshProfile(async ({ api, badge }) => {
    await api.import(before.file);
    expect(await api.export()).toEqual(before.file);
    expect((await api.check()).map(({ outcome }) => outcome)).toEqual(['baseline', 'baseline']);
    expect(await badge()).toBe('');
  }));

test('restoring into a profile in use loses nothing unasked, though the log numbers are taken', () =>
  inFreshProfile(async ({ api, dashboard }) => {
    const own = { ...priceField, id: kettle.id, name: 'My kettle', url: rig.site.url('/own'), paused: true };
    await api.import({ fieldwatch: 1, settings: { hostGapMs: 0, evidenceDays: 99 }, watches: [own] });
    for (const price of ['$1', '$2', '$3']) {
      rig.site.set('/own', priced(price));
      await api.check();
    }
    const ownChanges = await api.changes(own.id);
    await previewImport(dashboard, backup);
    await confirmImport(dashboard);

    const { watches, histories, file } = await everything({ api });
    expect(watches.map(({ name }) => name)).toEqual(['Permits', 'My kettle']);
    expect(file.settings.evidenceDays).toBe(99);
    expect(histories[1][1]).toEqual(ownChanges);
    const withoutIds = (changes) => changes.map(({ id: _id, ...change }) => change);
    expect(withoutIds(histories[0][1])).toEqual(withoutIds(before.histories[0][1]));
    expect(new Set(histories.flatMap(([, changes]) => changes.map(({ id }) => id))).size).toBe(4);

    await previewImport(dashboard, backup);
    await dashboard.getByLabel('Choose Kettle').check();
    await confirmImport(dashboard);
    expect(withoutIds(await api.changes(own.id))).toEqual(withoutIds(before.histories[1][1]));
  }));

test('a watch whose headers the backup left out comes back paused, with nothing due', async () => {
  const { api, dashboard } = rig.extension;
  const request = { headers: { 'Accept-Language': 'de' } };
  const german = await rig.watch({ ...priceField, request, paused: false }, priced('$5'));
  await german.check();
  const file = await downloadWith(dashboard, 'Download backup');
  await api.remove([german.id]);
  await previewImport(dashboard, file);
  await dashboard.getByText('request headers were left out').waitFor();
  await confirmImport(dashboard);
  expect(await german.status()).toMatchObject({ paused: true, nextCheckAt: null, recordCount: 1 });
});
