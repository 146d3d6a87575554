import { describe, expect, test } from 'vitest';
import { browsers, tabsOf } from '../../support/browsers';
import { page, priced, priceField } from '../../support/pages';
import { useRig } from '../../support/rig';

const redirect = (location) => ({ status: 302, headers: { location } });
const brief = { request: { timeoutSeconds: 5 } };

describe.each(browsers)('%s', (_, launch) => {
  const rig = useRig({}, launch);

  test.concurrent.for([
    ['an error status', {}, { status: 500, body: priced('$1') }, /500/],
    ['a server that never answers', brief, () => undefined, /within 5 seconds/],
    ['a dropped connection', {}, (_request, response) => void response.destroy(), /could not be loaded/],
    ['a placeholder that stays', brief, priced('Loading…'), /5 seconds/],
    ['data that the server fails to give', {}, page(`<b id="p"></b><script>fetch('/down')</script>`), /503/],
    ['data that needs a sign-in', {}, page(`<b id="p"></b><script>fetch('/mine')</script>`), /sign in/],
    ['a sign-in page', {}, redirect('/login'), /sign in/i],
    [
      'a sign-in page on a site that is not granted',
      {},
      () => redirect(rig.site.url('/login', 'localhost')),
      /sign in/i,
    ],
    [
      'a step with nothing to click',
      { ...brief, render: { steps: [{ action: 'click', selector: '#gone' }] } },
      priced('$1'),
      /Step 1.*#gone/,
    ],
  ])('%s fails the check with its cause', async ([, definition, route, cause], { expect }) => {
    rig.site.set('/mine', { status: 401 });
    rig.site.set('/down', { status: 503 });
    rig.site.set('/login', page('<form><input type="password"></form>', { title: 'Sign in' }));
    const watch = await rig.watch({ ...priceField, render: {}, ...definition }, route);
    expect(await watch.check()).toMatchObject({ outcome: 'failed', reason: expect.stringMatching(cause) });
  });

  test('none of them leaves a tab, a rule or a script behind', async () => {
    expect((await tabsOf(rig.extension)).filter(({ url }) => url?.startsWith('http'))).toEqual([]);
    const left = await rig.extension.dashboard.evaluate(async () => [
      ...(await chrome.declarativeNetRequest.getSessionRules()),
      ...(await chrome.scripting.getRegisteredContentScripts()).filter(({ id }) => id.startsWith('render')),
    ]);
    expect(left).toEqual([]);
  });
});
