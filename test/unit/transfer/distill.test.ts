// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { draftOf, rowsOf, watchesOf } from './read';

const css = (expr) => ({ type: 'css', expr });
const monitor = (name, frame, selection = {}) => ({
  name,
  uri: `https://example.org/${name}`,
  config: JSON.stringify({ selections: [{ frames: [{ index: 0, excludes: [], ...frame }], ...selection }] }),
  schedule: JSON.stringify({ type: 'INTERVAL', params: { interval: 600 } }),
  state: 40,
});
const exported = (...data) => ({ client: { local: 1 }, data });

test('good monitors import, and the others are listed with reasons', async () => {
  const { watches, skipped } = await draftOf(
    exported(
      monitor('a', { includes: [css('h1')] }),
      monitor('scripted', { includes: [{ type: 'js', expr: 'globalThis.ran = true' }] }),
      monitor('b', { includes: [css('h2')] }),
      { name: 'bare', uri: 'https://example.org/' },
      monitor('c', { includes: [css('h3')] }),
      { ...monitor('torn'), config: '{"selections' },
      null,
    ),
  );
  expect(watches.map(({ watch }) => [watch.name, watch.everySeconds])).toEqual(['a', 'b', 'c'].map((n) => [n, 600]));
  expect(skipped).toEqual([
    { name: 'scripted', reason: expect.stringContaining('scripts are never run') },
    { name: 'bare', reason: expect.stringContaining('no “config”') },
    { name: 'torn', reason: expect.stringContaining('damaged') },
    { name: 'Entry 7', reason: expect.stringContaining('damaged') },
  ]);
  expect(globalThis.ran).toBeUndefined();
});

test('keeps every include and exclude', async () => {
  const includes = [css('li'), { ...css('a'), fields: [{ type: 'attribute', name: 'href' }] }];
  const [watch] = await watchesOf(exported(monitor('a', { includes, excludes: [css('.ad'), css('small')] })));
  const html = '<ul><li>One <small>today</small><li class="ad">Buy<li>Two</ul><a href="/more">More</a>';
  expect(rowsOf(watch, html)).toEqual([{ text: 'One\nTwo', href: '/more' }]);
});

test('renders a dynamic page, and notes a script beside a selector', async () => {
  const includes = [css('h1'), { type: 'js', expr: '1' }];
  const [{ watch, notes }] = (await draftOf(exported(monitor('a', { includes }, { dynamic: true, delay: 2 })))).watches;
  expect(watch.render).toEqual({ steps: [{ action: 'wait', seconds: 2 }] });
  expect(notes).toEqual([expect.stringContaining('script was left out')]);
});
