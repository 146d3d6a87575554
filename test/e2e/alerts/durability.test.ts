import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numbered, permitList, permits } from '../../support/pages';
import { receiverOn } from '../../support/receivers';
import { useRig } from '../../support/rig';

const rig = useRig();
const [WATCHES, ROWS, ROUNDS] = [50, 4, 5];
const POSTS = WATCHES * ROUNDS;

function seededRandom(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 10_000 });
  let drawn = 0;
  return () => numbers[drawn++ % numbers.length] / 1000;
}

const changesIn = (request) => JSON.parse(request.body).data.changes;
const idsIn = (requests) => new Set(requests.flatMap(changesIn).map(({ id }) => id));

test('1,000 changes all arrive, each under one id, though receivers fail and the worker is killed', async () => {
  const { api, killWorker } = rig.extension;
  const [chance, pause] = [seededRandom(1), seededRandom(2)];
  const flaky = receiverOn(rig.site, 'webhook', () => chance() < 0.3 && { status: chance() < 0.5 ? 500 : 503 });
  const healthy = receiverOn(rig.site, 'webhook');
  const hung = receiverOn(rig.site, 'webhook', () => new Promise(() => undefined));
  const channels = [hung, flaky, healthy].map(({ channel }) => channel);
  const watches = Array.from({ length: WATCHES }, (_, index) => ({
    ...permitList,
    url: rig.site.url(`/shop?${index}`),
    paused: true,
    channels: channels.map(({ id }) => id),
  }));
  const { added } = await api.import({ fieldwatch: 1, channels, watches });

  let kills = 0;
  const done = () => [flaky, healthy].every(({ accepted }) => idsIn(accepted).size === POSTS * ROWS);
  const killing = (async () => {
    while (kills < 8 && !done()) {
      await sleep(200 + 1200 * pause());
      await killWorker();
      kills++;
    }
  })();
  for (let round = 0; round <= ROUNDS; round++) {
    rig.site.set('/shop', permits(numbered(ROWS).map(([number]) => [number, `$${100 + round}`])));
    await api.check(added);
  }
  await killing;
  await expect.poll(done, { timeout: 200_000, interval: 500 }).toBe(true);

  const logged = (await Promise.all(added.map((id) => api.changes(id)))).flat();
  expect(logged).toHaveLength(1000);
  for (const receiver of [flaky, healthy]) {
    expect(idsIn(receiver.accepted)).toEqual(new Set(logged.map(({ id }) => id)));
    const sent = receiver.requests();
    expect(new Set(sent.map(({ headers }) => headers['webhook-id'])).size).toBe(POSTS);
    expect(new Set(sent.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(POSTS);
  }
  expect(flaky.requests().length).toBeGreaterThan(1.25 * POSTS);
  // Only a kill between a POST and its record repeats one.
  expect(healthy.requests().length).toBeLessThanOrEqual(POSTS + kills);
  // The healthy channel finished while the hung one had not got past its first few.
  expect(hung.requests().length).toBeLessThan(30);
}, 300_000);
