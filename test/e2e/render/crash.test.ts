import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchExtension } from '@/scripts/support/extension';
import { homeFor } from '@/scripts/support/home';
import { launchPlainChromium } from '@/scripts/support/plain-chromium';
import { startSite } from '@/scripts/support/site';
import { tabsOf } from '../../support/browsers';
import { priced, priceField } from '../../support/pages';

const site = await startSite();
afterAll(() => site.close());

const showing = async (session, path) => (await tabsOf(session)).filter(({ url }) => url === site.url(path));

/** Starts a check that cannot end, and waits until its page is being drawn. */
async function startDrawing({ api }, path) {
  site.set(
    path,
    `${priced('Loading…')}<script>document.addEventListener('fieldwatch:beat', () => fetch('${path}-beat'))</script>`,
  );
  await api.import({
    fieldwatch: 1,
    watches: [{ id: 'w', url: site.url(path), ...priceField, render: {}, paused: true }],
  });
  const check = api.check(['w']).catch(() => undefined);
  await expect.poll(() => site.requestsTo(`${path}-beat`).length).toBeGreaterThan(3);
  site.set(path, priced('$10'));
  return { check };
}

test('a worker killed in mid-drawing leaves no tab, and the check still ends well', async () => {
  const extension = await launchExtension();
  onTestFinished(extension.close);
  const { check } = await startDrawing(extension, '/killed');
  await extension.killWorker();
  expect(await check).toMatchObject([{ outcome: 'baseline' }]);
  await expect.poll(() => showing(extension, '/killed')).toEqual([]);
});

test('a tab that the browser restores is closed, and the user’s own on that page is not', async () => {
  const { home, release } = await homeFor();
  let session = await launchPlainChromium({ home });
  onTestFinished(() => session.close().then(release));
  site.set('/restored', priced('$10'));
  await session.dashboard.evaluate((url) => chrome.tabs.create({ url, active: false }), site.url('/restored'));
  await expect.poll(() => showing(session, '/restored')).toHaveLength(1);
  await startDrawing(session, '/restored');
  expect(await showing(session, '/restored')).toHaveLength(2);
  await session.close();

  session = await launchPlainChromium({ home, args: ['--restore-last-session'] });
  const stored = () => session.dashboard.evaluate(async () => Object.keys(await chrome.storage.local.get()).join());
  await expect.poll(stored, { timeout: 60_000 }).not.toContain('render-tab');
  await expect.poll(() => showing(session, '/restored')).toHaveLength(1);
});
