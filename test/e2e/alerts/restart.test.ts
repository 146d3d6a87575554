import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE, SECOND } from '@/lib/model/time';
import { launchExtension } from '@/scripts/support/extension';
import { startSite } from '@/scripts/support/site';
import { priced, priceField } from '../../support/pages';
import { receiverOn } from '../../support/receivers';

test('a digest and a retry both survive a restart of the browser', async () => {
  const [site, home] = await Promise.all([startSite(), mkdtemp(join(tmpdir(), 'fieldwatch-'))]);
  let extension = await launchExtension({ home });
  onTestFinished(async () => {
    await Promise.all([extension.close(), site.close()]);
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  });
  const digest = receiverOn(site, 'webhook');
  const down = receiverOn(site, 'webhook', () => ({ status: 500 }));
  const digestAt = (time) => ({ alerts: { digestTime: new Date(time).toISOString().slice(11, 16), timeZone: 'UTC' } });
  const watch = { ...priceField, url: site.url('/kettle'), paused: true };
  await extension.api.import({
    fieldwatch: 1,
    settings: { hostGapMs: 0, ...digestAt(Date.now() + 60 * MINUTE) },
    channels: [digest.channel, down.channel],
    watches: [
      { ...watch, id: 'daily', channels: [digest.channel.id], alerts: { digest: 'day' } },
      { ...watch, id: 'instant', channels: [down.channel.id] },
    ],
  });
  for (const price of ['$3', '$2', '$1']) {
    site.set('/kettle', priced(price));
    await extension.api.check();
  }
  await expect.poll(() => down.requests().length).toBeGreaterThan(0);
  await extension.close();

  down.interfere = undefined;
  extension = await launchExtension({ home });
  await expect.poll(() => down.accepted).toHaveLength(2);
  expect(down.accepted[0].headers['webhook-id']).toBe(down.requests()[0].headers['webhook-id']);
  expect(digest.requests()).toEqual([]);

  const due = Math.ceil(Date.now() / MINUTE) * MINUTE;
  await extension.api.import({ fieldwatch: 1, settings: digestAt(due), watches: [] });
  await expect.poll(() => digest.accepted, { timeout: 90 * SECOND }).toHaveLength(1);
  expect(digest.accepted[0].at).toBeGreaterThanOrEqual(due);
  const changes = (await extension.api.changes('daily')).map(({ id }) => ({ id }));
  expect(changes).toHaveLength(2);
  expect(digest.bodies()[0]).toMatchObject({ type: 'digest', data: { period: 'day', watches: [{ changes }] } });
}, 180_000);
