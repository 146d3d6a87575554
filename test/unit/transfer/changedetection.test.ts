// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { compilePattern } from '@/lib/normalise/pattern';
import { holdsSecrets, withoutForeignSecrets } from '@/lib/transfer/secrets';
import { draftOf, rowsOf, watchesOf, zip } from './read';

const url = 'https://example.org/';
const settings = { requests: { time_between_check: { hours: 2, minutes: null } }, application: {} };
const datastore = (entry, application = {}) => ({
  watching: { u1: { url, ...entry } },
  settings: { ...settings, application },
});
const one = async (...parts) => (await draftOf(datastore(...parts))).watches[0];

test('the current layout wins over the stale file beside it, and a torn watch fails alone', async () => {
  const { watches, skipped } = await draftOf(
    zip({
      'url-watches.json': datastore({ title: 'Stale' }),
      'changedetection.json': { settings },
      'u1/watch.json': { url, title: 'Fresh', tags: ['t1'], include_filters: ['h1'] },
      'u2/watch.json': new TextEncoder().encode('{"url": '),
      't1/tag.json': { title: 'Shops', include_filters: ['.price'], subtractive_selectors: ['del'] },
    }),
  );
  expect(watches.map(({ watch }) => watch)).toMatchObject([{ name: 'Fresh', tags: ['Shops'], everySeconds: 7200 }]);
  expect(rowsOf(watches[0].watch, '<h1>Lamp</h1><p class="price"><del>9</del> 7</p>')).toEqual([
    { text: 'Lamp', 'text 2': '7' },
  ]);
  expect(skipped).toEqual([{ name: 'u2', reason: expect.stringContaining('damaged') }]);
});

test('the old layout reads the same from a zip, a zipped folder and the bare file', async () => {
  const old = datastore({ css_filter: '#main', minutes_between_check: 5, tag: 'a, b' });
  const bare = await watchesOf(old);
  expect(bare).toMatchObject([{ everySeconds: 300, tags: ['a', 'b'], fields: [{ selector: '#main' }] }]);
  expect(await watchesOf(zip({ 'url-watches.json': old }))).toEqual(bare);
  expect(await watchesOf(zip({ 'data/url-watches.json': old, '__MACOSX/data/._url-watches.json': 0 }))).toEqual(bare);
});

test.each([
  [{}, { preset: 'page' }],
  [{ include_filters: ['h1', 'p:nth-word(2)'] }, { fields: [{ selector: 'h1' }] }],
  [
    { url: 'https://me:p%40w@example.org/' },
    { url, request: { headers: { Authorization: `Basic ${btoa('me:p@w')}` } } },
  ],
  [{ processor: 'restock_diff' }, { preset: 'product' }],
  [{ include_filters: ['//item[*]'] }, { source: 'feed' }],
  [{ include_filters: ['//item/title'], content_type: 'application/xml' }, { source: 'xml' }],
  [{ include_filters: ['json:$.price'] }, { source: 'json', fields: [{ selector: '$.price' }] }],
  [{ fetch_backend: 'html_webdriver', browser_steps: [{ operation: null }] }, { render: { steps: [] } }],
  [{ time_between_check: { minutes: 5 }, time_between_check_use_default: true }, { everySeconds: 7200 }],
  [{ time_between_check: { seconds: 5 } }, { everySeconds: 30 }],
  [
    { method: 'POST', body: 'q=1', paused: true },
    { paused: true, request: { method: 'POST', body: 'q=1' } },
  ],
  [
    { trigger_text: ['Back'], text_should_not_be_present: ['Sold out'] },
    {
      alerts: {
        rules: [
          { when: 'contains', field: 'text', text: 'Back' },
          { when: 'lacks', text: 'Sold out' },
        ],
      },
    },
  ],
  [
    {
      time_schedule_limit: { enabled: true, monday: { enabled: true, start_time: '22:30', duration: { hours: '3' } } },
    },
    { activeHours: { from: '22:30', to: '01:30', days: [1] } },
  ],
])('%j', async (entry, expected) => expect((await one(entry)).watch).toMatchObject(expected));

test('ignored text takes its whole line with it', async () => {
  const { watch } = await one({ ignore_text: ['Visitors (now)'] }, { global_ignore_text: ['/\\d+:\\d+/'] });
  const text = watch.fields[0].ignore.reduce(
    (left, pattern) => compilePattern(pattern).drop(left),
    'Price 5\n12 visitors (NOW) here\nAt 10:15 today',
  );
  expect(text.trim()).toBe('Price 5');
});

test('says what it leaves out', async () => {
  const { notes } = await one({
    webdriver_js_execute_code: 'x()',
    ignore_text: ['/(?<!a)b/'],
    notification_urls: ['mailto://u:pw@h'],
  });
  expect(notes).toHaveLength(3);
  expect(notes.join()).not.toContain('pw');
});

test('secrets stay out unless they are asked for', async () => {
  const draft = await draftOf(
    datastore({ headers: { Cookie: 'sid=hush', Accept: 'text/html' }, notification_urls: ['discord://12/hush'] }),
  );
  expect(holdsSecrets(draft)).toBe(true);
  expect(draft.channels).toEqual([
    { id: 'discord-1', type: 'discord', url: 'https://discord.com/api/webhooks/12/hush' },
  ]);
  const safe = withoutForeignSecrets(draft);
  expect(JSON.stringify(safe)).not.toContain('hush');
  expect(safe.watches[0]).toMatchObject({
    watch: { channels: [], request: { headers: { Accept: 'text/html' } } },
    notes: [expect.stringContaining('Cookie')],
  });
});
