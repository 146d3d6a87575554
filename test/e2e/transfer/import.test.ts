import { readFile } from 'node:fs/promises';
import { beforeEach, expect, test } from 'vitest';
import { confirmImport, downloadWith, openTransfer, previewImport, upload } from '@/scripts/support/transfer';
import { page, priced, priceField } from '../../support/pages';
import { useRig } from '../../support/rig';

const rig = useRig();
const card = (title) =>
  rig.extension.dashboard.locator('.card', { has: rig.extension.dashboard.getByRole('heading', { name: title }) });

beforeEach(async () => {
  const { api } = rig.extension;
  await api.remove((await api.watches()).map(({ id }) => id));
});

test('a Distill export imports its good monitors and lists the others with reasons', async () => {
  const { dashboard, api } = rig.extension;
  const monitor = (name, type = 'css', expr = '#p') => ({
    name,
    uri: rig.site.url('/kettle'),
    config: JSON.stringify({ selections: [{ frames: [{ index: 0, includes: [{ type, expr }] }] }] }),
  });
  const scripted = monitor('<img src=x>', 'js', 'document.title = "ran"');
  const data = [
    monitor('A'),
    scripted,
    monitor('B', 'xpath', '//b'),
    { name: 'Bare', uri: rig.site.url('/') },
    monitor('C'),
  ];
  rig.site.set('/kettle', priced('$20'));
  await previewImport(dashboard, upload('distill.json', { client: { local: 1 }, data }));

  const refused = await card('2 entries cannot be imported').innerText();
  expect(refused).toMatch(/<img src=x>\s+It relies on a script/);
  expect(refused).toMatch(/Bare\s+It has no “config”/);
  expect(await api.watches()).toEqual([]);

  await dashboard.getByLabel('Choose C', { exact: true }).uncheck();
  await dashboard.getByLabel('Check every').selectOption({ label: '15 minutes' });
  await confirmImport(dashboard);
  await api.check();
  const watches = await api.watches();
  expect(watches.map(({ name, everySeconds }) => [name, everySeconds]).sort()).toEqual([
    ['A', 900],
    ['B', 900],
  ]);
  for (const { id } of watches) expect(await api.records(id)).toMatchObject([{ values: { text: '$20' } }]);
});

test('the preview shows sites and destinations, and a stored channel is never changed', async () => {
  const { dashboard, api } = rig.extension;
  const mine = { id: 'ops', type: 'webhook', url: rig.site.url('/mine') };
  await api.import({ fieldwatch: 1, channels: [mine] });
  const theirs = { ...mine, url: rig.site.url('/hook', 'stranger.localhost') };
  const watch = {
    id: 'bank',
    url: rig.site.url('/', 'bank.localhost'),
    preset: 'page',
    paused: true,
    channels: ['ops'],
  };
  await previewImport(dashboard, upload('shared.json', { fieldwatch: 1, channels: [theirs], watches: [watch] }));
  expect(await card('Sites that will be checked').innerText()).toContain('bank.localhost');
  expect(await card('Where changes will be sent').innerText()).toContain(theirs.url);

  await confirmImport(dashboard);
  expect(await api.export()).toMatchObject({
    channels: [mine, { ...theirs, id: 'ops-2' }],
    watches: [{ channels: ['ops-2'] }],
  });
});

test('an export leaves secrets out unless asked, and importing it back erases none', async () => {
  const { dashboard, api } = rig.extension;
  const channel = { id: 'signed', type: 'webhook', url: rig.site.url('/signed'), secret: 'whsec_aHVzaA==' };
  await api.import({ fieldwatch: 1, channels: [channel] });
  await rig.watch({ ...priceField, channels: ['signed'], request: { headers: { Authorization: 'Bearer hush' } } });
  const whole = await api.export({ secrets: true });
  const exported = await readFile(await downloadWith(dashboard, 'Download watch file'), 'utf8');
  expect(JSON.stringify(whole)).toMatch(/whsec.*hush/);
  expect(exported).not.toMatch(/whsec|hush/);
  expect((await api.import(JSON.parse(exported))).skipped).toEqual([]);
  expect(await api.export({ secrets: true })).toEqual(whole);
});

test('pasting the same addresses again adds no twins', async () => {
  const { dashboard, api } = rig.extension;
  for (const paths of [['/a'], ['/a', '/b', '/b']]) {
    await openTransfer(dashboard);
    await dashboard.getByLabel('Or paste addresses').fill(paths.map((path) => rig.site.url(path)).join('\n'));
    await dashboard.getByRole('button', { name: 'Preview' }).click();
    await dashboard.getByLabel('Import paused').check();
    await confirmImport(dashboard);
  }
  expect((await api.watches()).map(({ url }) => new URL(url).pathname).sort()).toEqual(['/a', '/b']);
});

test('a file of no known kind is refused with what can be read', async () => {
  const { dashboard } = rig.extension;
  await openTransfer(dashboard);
  await dashboard.locator('input[type=file]').setInputFiles(upload('notes.txt', 'Dear diary'));
  expect(await dashboard.getByRole('alert').innerText()).toMatch(/notes.txt.*No watches or web addresses/s);
});

test('urlwatch filters select in the browser what they selected before', async () => {
  const { dashboard, api } = rig.extension;
  const list =
    '<ul id="l"><li class="a b">One</li><li lang="en-GB">Tom\'s "two"</li><li><a href="/x.pdf">Three</a></li></ul>';
  rig.site.set('/list', page(`${list}<p>Four</p><p>Five</p>`));
  const entries = ['New', 'Old'].map((title) => `<entry><title>${title}</title></entry>`).join('');
  const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Log</title>${entries}</feed>`;
  rig.site.set('/atom', { headers: { 'content-type': 'application/atom+xml' }, body: atom });
  const cases = [
    ['/list', [{ css: 'li:contains("ONE"), p:contains(five)' }], 'One Five'],
    ['/list', [{ css: `li:contains("tom's \\"two")` }], `Tom's "two"`],
    ['/list', [{ css: 'ul:contains("One") > li:nth-child(odd):not(.b)' }], 'Three'],
    ['/list', [{ css: 'ul:contains("One") + p' }], 'Four'],
    ['/list', [{ css: 'ul:contains("One") ~ p:last-of-type' }], 'Five'],
    ['/list', [{ css: 'li:has(> a[href$=".pdf"]):contains("e")' }], 'Three'],
    ['/list', [{ 'element-by-id': 'l' }, { css: 'ul [lang|=en]' }], `Tom's "two"`],
    ['/list', [{ css: 'ul' }, { xpath: '//li[1] | //a/@href' }], 'One /x.pdf'],
    ['/list', [{ css: { selector: 'li', skip: 2, maxitems: 1 } }], 'Three'],
    ['/list', [{ xpath: { path: '//ul', exclude: '//li[@lang]' } }], 'One Three'],
    ['/list', ['html2text', { grepi: 'Four' }, { grep: '^(F|O)' }], 'One Five'],
    ['/atom', [{ css: { selector: 'a|entry a|title', method: 'xml', maxitems: 1, namespaces: { a: 'x' } } }], 'New'],
    ['/atom', [{ css: { selector: 'a|entry > a|title', method: 'xml', namespaces: { a: 'x' } } }], 'New Old'],
    ['/atom', [{ xpath: { path: '//a:entry[1]/a:title/text()', method: 'xml', namespaces: { a: 'x' } } }], 'New'],
    ['/atom', [{ xpath: '(//entry)[1]/title' }], 'New'],
  ];
  const jobs = cases.map(
    ([path, filter], index) => `name: n${index}\nurl: ${rig.site.url(path)}\nfilter: ${JSON.stringify(filter)}`,
  );
  await previewImport(dashboard, upload('urls.yaml', jobs.join('\n---\n')));
  await confirmImport(dashboard);
  await api.check();
  const read = [];
  for (const { id, name, reason } of await api.watches()) {
    read[name.slice(1)] = (await api.records(id))[0]?.values.text?.replace(/\s+/g, ' ') ?? reason;
  }
  expect(read).toEqual(cases.map(([, , text]) => text));
});
