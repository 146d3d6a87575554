import { expect, test } from 'vitest';
import { watchSchema } from '@/lib/model/watch';
import { rehearse } from '@/lib/picker/host/rehearse';

const watch = watchSchema.parse({ url: 'http://shop.localhost/', fields: [{ name: 'price', selector: 'b' }] });
const view = (...texts) => ({
  ok: true,
  total: texts.length,
  key: [],
  noisy: [],
  records: texts.map((price) => ({ values: { price }, raw: { price } })),
});
const article = 'One of many paragraphs.\n'.repeat(60);
const failing = (cause) => ({ ok: false, cause, reason: cause });

test.each([
  ['a fetch agrees', view('1'), [view('1')], undefined, false],
  ['a fetch finds nothing', view('1'), [failing('selector')], view('1'), true],
  ['a fetch finds a placeholder', view('1'), [view('…'), view('…')], view('1'), true],
  ['a script keeps changing the value', view('1'), [view('0'), view('0')], view('2'), true],
  ['a fetch finds few of the rows', view('1', '2', '3'), [view('1'), view('1')], view('1', '2', '3'), true],
  ['the value changed once', view('1'), [view('2')], view('2'), false],
  ['the value keeps changing on the server', view('1'), [view('2'), view('4')], view('3'), false],
  ['only scrolling gave the user more rows', view('1', '2', '3'), [view('1')], view('1'), false],
  ['a script adds a banner to a long text', view(`${article}Accept cookies`), [view(article)], view('drawn'), false],
  ['the site is down', view('1'), [failing('network')], view('1'), false],
])('rendering when %s', async (_name, seen, fetches, drawn, isRendered) => {
  const tried = await rehearse(watch, seen, async ({ render }) => (render ? drawn : fetches.shift()));
  expect(tried.watch.render !== undefined).toBe(isRendered);
});
