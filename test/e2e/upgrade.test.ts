import { readdirSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchExtension } from '@/scripts/support/extension';
import { loadInPage } from '@/scripts/support/in-browser';
import { startSite } from '@/scripts/support/site';
import { snapshotPage, storedView } from '@/scripts/support/snapshot';

const databases = new URL('../fixtures/databases/', import.meta.url);

/** An extension that does nothing, to hold the stored database until the build replaces it. */
async function emptyRelease(folder) {
  const manifest = {
    manifest_version: 3,
    name: 'Earlier',
    version: '0.0.1',
    background: { service_worker: 'earlier.js' },
  };
  await mkdir(folder);
  await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
  await writeFile(join(folder, 'earlier.js'), 'self.fieldwatch = {};');
  await writeFile(join(folder, 'dashboard.html'), '<script src="earlier.js"></script>');
  return folder;
}

test.each(readdirSync(databases))('the database in %s opens whole, and checking carries on from it', async (name) => {
  const { view, dump } = JSON.parse(await readFile(new URL(name, databases), 'utf8'));
  const [home, site] = await Promise.all([mkdtemp(join(tmpdir(), 'fieldwatch-')), startSite()]);
  const storedAddress = new URL(view.file.watches[0].url).host;
  const moved = (data) => JSON.parse(JSON.stringify(data).replaceAll(storedAddress, `127.0.0.1:${site.port}`));
  let extension = await launchExtension({ home, build: await emptyRelease(join(home, 'earlier')) });
  onTestFinished(async () => {
    await Promise.all([extension.close(), site.close()]);
    await rm(home, { recursive: true, force: true });
  });
  const call = await loadInPage(
    extension.dashboard,
    new URL('../../scripts/support/database-dump.ts', import.meta.url),
  );
  await call('loadDatabase', moved(dump));
  await extension.close();

  extension = await launchExtension({ home });

  expect(await storedView(extension.api)).toMatchObject(moved(view));
  await expect.poll(() => extension.badge()).toBe('2');
  site.set('*', snapshotPage('$20'));
  await extension.api.check();
  const prices = (await extension.api.changes('north')).map(({ diff }) => [
    diff.price.from.amount,
    diff.price.to.amount,
  ]);
  expect(prices).toEqual([
    ['30', '25'],
    ['25', '20'],
  ]);
  await expect.poll(() => site.requestsTo('/hook')).toHaveLength(1);
});
