import { expect, test } from 'vitest';
import { attachToEngine } from '@/scripts/support/engine-session';
import { priced, priceField } from '../support/pages';
import { useRig } from '../support/rig';

const rig = useRig();

const REQUESTED = `performance.getEntriesByType('resource').map(({ name }) => name).filter((name) => name.startsWith('http'))`;

test('nothing leaves the browser but checks and the channels that the user set up', async () => {
  const { site, extension } = rig;
  site.set('/hook', { status: 204 });
  await extension.api.import({
    fieldwatch: 1,
    channels: [{ id: 'hook', type: 'webhook', url: site.url('/hook') }],
    watches: [],
  });
  const watch = await rig.watch({ ...priceField, channels: ['hook'] });
  await watch.outcomes(priced('$1'), priced('$2'));
  const [change] = await watch.changes();
  await extension.dashboard.goto(extension.url(`dashboard.html#/change/${change.id}`));
  await extension.dashboard.getByText('Why did this fire?').waitFor();

  const engine = await attachToEngine(extension);
  const { result } = await engine('Runtime.evaluate', { expression: REQUESTED, returnByValue: true });
  expect(result.value).toEqual([site.url(watch.path), site.url(watch.path)]);
  await expect.poll(() => extension.worker.evaluate(REQUESTED)).toEqual([site.url('/hook')]);
  expect(await extension.dashboard.evaluate(REQUESTED)).toEqual([]);
});
