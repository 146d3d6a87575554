import { expect, test } from 'vitest';
import { soak } from '@/scripts/soak/run';

test('with the worker and the browser killed mid-sweep, the log and the deliveries equal the truth', async () => {
  const { truth, logged, delivered } = await soak({ workerKills: 10, browserKills: 2, seed: 3 });
  expect(truth.length).toBeGreaterThan(100);
  expect(logged).toEqual(truth);
  expect(delivered).toEqual(truth);
}, 240_000);
