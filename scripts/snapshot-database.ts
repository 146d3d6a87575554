import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as Dump from './support/database-dump';
import { launchExtension } from './support/extension';
import { loadInPage } from './support/in-browser';
import { startSite } from './support/site';
import { SNAPSHOT_GROUP, snapshotPage, storedView } from './support/snapshot';

// Stores the database that this version leaves, for later versions to be tested against.

const [site, { api, dashboard, close }] = await Promise.all([startSite(), launchExtension()]);
const fields = [
  { name: 'name', selector: '.name', role: 'title' },
  { name: 'price', selector: '.price', type: 'money', role: 'price' },
];
const list = { item: '#offers li', key: ['name'], fields, paused: true, group: SNAPSHOT_GROUP };
const alerts = { rules: [{ when: 'lowest', field: 'price' }], cooldownSeconds: 3600 };
const imported = await api.import({
  fieldwatch: 1,
  settings: { hostGapMs: 0 },
  channels: [{ id: 'hook', type: 'webhook', url: site.url('/hook') }],
  watches: [
    { ...list, id: 'north', url: site.url('/north'), channels: ['hook'] },
    { ...list, id: 'south', url: site.url('/south'), alerts },
  ],
});
if (imported.skipped.length > 0) throw new Error(JSON.stringify(imported.skipped));
site.set('/hook', { status: 204 });
for (const price of ['$30', '$25']) {
  site.set('*', { body: snapshotPage(price), etag: `"${price}"` });
  await api.check();
}
// Evidence and deliveries follow the commit.
await sleep(3000);

const view = await storedView(api);
const call = await loadInPage<typeof Dump>(dashboard, new URL('support/database-dump.ts', import.meta.url));
const dump = await call('dumpDatabase');
const file = new URL(`../test/fixtures/databases/version-${dump.version}.json`, import.meta.url);
await writeFile(file, `${JSON.stringify({ view, dump })}\n`);
await Promise.all([close(), site.close()]);
