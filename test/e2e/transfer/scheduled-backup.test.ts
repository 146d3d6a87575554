import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { buildFolder, copyBuild } from '@/scripts/support/build-copy';
import { launchExtension } from '@/scripts/support/extension';
import { openTransfer } from '@/scripts/support/transfer';

test('a scheduled backup is saved without secrets, once', async () => {
  // Nobody is there to answer the prompt for the optional permission, so this copy of the build has it granted.
  const build = await mkdtemp(join(tmpdir(), 'fieldwatch-build-'));
  const { permissions } = JSON.parse(await readFile(join(buildFolder('chrome'), 'manifest.json'), 'utf8'));
  await copyBuild(buildFolder('chrome'), build, [], { permissions: [...permissions, 'downloads'] });
  const { api, dashboard, close, killWorker } = await launchExtension({ build });
  onTestFinished(() => close().finally(() => rm(build, { recursive: true })));
  const request = { headers: { Authorization: 'Bearer hush' } };
  const watches = [{ name: 'Kettle', url: 'http://127.0.0.1/', preset: 'page', paused: true, request }];
  await api.import({ fieldwatch: 1, watches });

  await openTransfer(dashboard);
  await dashboard.getByLabel('Make a backup').selectOption({ label: 'Every day' });
  await dashboard.getByText('The last one was saved').waitFor();
  await killWorker();
  await api.markRead();

  const downloads = await dashboard.evaluate(() => chrome.downloads.search({}));
  expect(downloads).toHaveLength(1);
  const saved = new TextDecoder().decode(unzipSync(await readFile(downloads[0].filename))['watches/1.json']);
  expect(saved).toContain('Kettle');
  expect(saved).not.toContain('hush');
});
