// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { compilePattern } from '@/lib/normalise/pattern';
import { draftOf, watchesOf } from './read';

const url = 'url: https://example.org/';

test('a broken job, a command and a plug-in each fail alone', async () => {
  const jobs = [
    url,
    'name: Torn\nurl: [',
    '# only a comment',
    'command: ls',
    `${url}\nkind: login`,
    `name: 2027\n${url}`,
  ];
  const { watches, skipped } = await draftOf(jobs.join('\n---\n'));
  expect(watches.map(({ watch, unscheduled }) => [watch.name, unscheduled])).toEqual([
    ['example.org', true],
    ['2027', true],
  ]);
  expect(skipped).toEqual([
    { name: 'Torn', reason: expect.stringContaining('damaged') },
    { name: 'ls', reason: expect.stringContaining('never run') },
    { name: 'https://example.org/', reason: expect.stringContaining('plug-in “login”') },
  ]);
});

test('the old and new forms of a filter agree', async () => {
  const [old, listed] = await watchesOf(
    `${url}\nfilter: css:a:not(.x, .y),html2text,grep:Total\n---\n${url}\nfilters:\n- css: {selector: 'a:not(.x, .y)'}\n- html2text:\n- grep: Total`,
  );
  expect(old.fields).toEqual(listed.fields);
  expect(old.fields[0].selector).toBe('a:not(.x, .y)');
  expect(compilePattern(old.fields[0].pattern).pick('Open\nTotal (all) 5\nClosed', 9)).toEqual(['Total (all) 5']);
});

test.each([
  [`${url}\nenabled: no\ntags: [a]`, { paused: true, tags: ['a'] }],
  ['navigate: https://example.org/\nwait_for: main', { render: { steps: [{ action: 'wait', selector: 'main' }] } }],
  [`${url}\ndata: {q: a b, n: 4}`, { request: { method: 'POST', body: 'q=a+b&n=4' } }],
  [`${url}\nfilter: [pdf2text]`, { source: 'pdf' }],
  [`${url}\nfilter: [{jq: {query: .price}}]`, { source: 'json', fields: [{ selector: '$.price' }] }],
])('%s', async (job, expected) => expect(await watchesOf(job)).toMatchObject([expected]));

test('notes each step that it cannot take', async () => {
  const { watches } = await draftOf(`${url}\ndiff_tool: wdiff\nfilter: [{grep: '<h1>'}, {shellpipe: 'wc -l'}, sort]`);
  expect(watches[0].notes.map((note) => /“(.*?)”/.exec(note)[1])).toEqual(['diff_tool', 'grep', 'shellpipe', 'sort']);
  expect(watches[0].watch.preset).toBe('page');
});
