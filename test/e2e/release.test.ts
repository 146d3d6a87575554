import { execSync } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '@/package.json';
import { launchFirefox } from '@/scripts/support/firefox';
import { homeFor } from '@/scripts/support/home';
import { launchPlainChromium } from '@/scripts/support/plain-chromium';
import { startSite } from '@/scripts/support/site';
import { priced, priceField } from '../support/pages';

const [site, outside] = await Promise.all([startSite(), homeFor()]);
beforeAll(
  () => void execSync('npm run zip', { stdio: 'pipe', env: { ...process.env, NODE_ENV: 'production' } }),
  300_000,
);
afterAll(() => Promise.all([site.close(), outside.release()]));

const isFile = ({ name }) => !name.endsWith('/');
const filesOf = async (name) =>
  unzipSync(await readFile(`.output/fieldwatch-${version}-${name}.zip`), { filter: isFile });
const shared = [
  'activeTab',
  'alarms',
  'contextMenus',
  'declarativeNetRequestWithHostAccess',
  'notifications',
  'scripting',
  'storage',
  'unlimitedStorage',
];

describe.each([
  ['chrome', launchPlainChromium, [...shared, 'offscreen']],
  ['firefox', launchFirefox, [...shared, 'menus']],
])('the %s package', (name, launch, permissions) => {
  test('asks for these permissions and no site, and the privacy page explains each', async () => {
    const manifest = JSON.parse(Buffer.from((await filesOf(name))['manifest.json']).toString());
    const powers = Object.entries(manifest).filter(([key]) =>
      /permissions|content_|web_accessible|externally/.test(key),
    );
    expect(Object.fromEntries(powers)).toEqual({
      permissions,
      optional_permissions: ['downloads'],
      optional_host_permissions: ['http://*/*', 'https://*/*'],
      content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
    });
    const privacy = await readFile('docs/privacy.md', 'utf8');
    for (const permission of [...permissions, ...manifest.optional_permissions])
      expect(privacy).toContain(`\`${permission}\``);
  });

  test('unpacked elsewhere, tells of a change by badge, notification and webhook', async () => {
    const build = join(outside.home, name);
    for (const [path, bytes] of Object.entries(await filesOf(name))) {
      await mkdir(dirname(join(build, path)), { recursive: true });
      await writeFile(join(build, path), bytes);
    }
    const { api, dashboard, close } = await launch({ build });
    onTestFinished(close);
    const [page, hook] = [`/${name}`, `/${name}-hook`];
    site.set(hook, { status: 204 });
    site.set(page, { body: priced('$1,200'), etag: '"a"' });
    await api.import({
      fieldwatch: 1,
      settings: { hostGapMs: 0 },
      channels: [{ id: 'hook', type: 'webhook', url: site.url(hook) }],
      watches: [{ id: 'w', url: site.url(page), ...priceField, channels: ['hook'], paused: true }],
    });
    await api.check(['w']);
    await api.check(['w']);
    site.set(page, { body: priced('$999.50'), etag: '"b"' });
    expect(await api.check(['w'])).toMatchObject([{ plan: 'conditional', outcome: 'changed' }]);

    expect(site.requestsTo(page).map(({ status }) => status)).toEqual([200, 304, 200]);
    await expect.poll(() => dashboard.evaluate(() => chrome.action.getBadgeText({}))).toBe('1');
    await expect
      .poll(() => dashboard.evaluate(async () => Object.keys(await chrome.notifications.getAll())))
      .toHaveLength(1);
    await expect
      .poll(() => site.requestsTo(hook).map(({ body }) => JSON.parse(body)))
      .toMatchObject([
        { type: 'watch.changed', data: { changes: [{ diff: { price: { to: { amount: '999.5' } } } }] } },
      ]);
  });
});

test('the sources package holds only what the build reads', async () => {
  const top = new Set(Object.keys(await filesOf('sources')).map((path) => path.split('/')[0]));
  expect([...top].sort().join(' ')).toBe(
    '.npmrc LICENSE README.md components entrypoints lib package-lock.json package.json public tsconfig.json wxt.config.ts',
  );
});
