// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { withoutSecrets } from '@/lib/alerts/channels/secrets';
import { watchSchema } from '@/lib/model/watch';
import { mergeDraft } from '@/lib/transfer/merge';
import { readWatchFile } from '@/lib/transfer/watch-file';

const good = { id: 'good', url: 'https://example.org/', fields: [{ name: 'price', selector: '.price' }] };
const file = (watches, more = {}) => readWatchFile({ fieldwatch: 1, watches, ...more });

describe('reading', () => {
  test.each([null, [], 'text', {}, { watches: [] }])('refuses %j', (content) => {
    expect(() => readWatchFile(content)).toThrow('not a watch file');
  });

  test('refuses a later version', () => {
    expect(() => readWatchFile({ fieldwatch: 2, watches: [good] })).toThrow('later version');
  });

  test.each([
    [{ url: 'javascript:alert(1)' }, 'url: Give a full address'],
    [{ fields: [{ name: 'a' }] }, 'fields.0.selector: This is required'],
    [{ everySeconds: 5 }, 'at least 30 seconds'],
    [{ missLimit: '3' }, 'missLimit: This should be a number'],
    [{ everySecond: 60 }, 'Did you mean “everySeconds”'],
    [{ every_seconds: 60 }, 'Did you mean “everySeconds”'],
    [{ fields: [{ name: 'a', selecter: 'b' }] }, 'Did you mean “selector”'],
    [{ fields: [{ name: 'a', selector: 'b', tpye: 'money' }] }, 'Did you mean “type”'],
    [{ fields: [{ name: 'a', selector: 'b', type: 'cash' }] }, 'Use one of: text, number'],
    [{ fields: [{ name: 'a', selector: 'p[' }] }, 'selector “p[” is not valid'],
    [{ fields: [{ name: 'a', selector: 'p', pattern: '(?<=a)b' }] }, 'pattern “(?<=a)b” is not valid'],
    [{ source: 'json', item: '$.rows[' }, 'not a valid JSON path'],
    [{ key: ['nothing'] }, 'no field named “nothing”'],
    [{ id: 'good' }, 'same id'],
  ])('one entry with %j fails alone', (flaw, reason) => {
    const { watches, skipped } = file([good, { ...good, id: 'bad', name: 'Bad', ...flaw }]);
    expect(watches.map(({ watch }) => watch.id)).toEqual(['good']);
    expect(skipped).toEqual([{ name: 'Bad', reason: expect.stringContaining(reason) }]);
  });

  test.each([
    ['json', 'price.unit-cost'],
    ['xml', '//dc:creator'],
    ['feed', 'enclosure/@url'],
    ['pdf', ':scope'],
    ['html', '#host >>> .price'],
  ])('takes what the %s reader takes: %s', (source, selector) => {
    expect(file([{ ...good, source, fields: [{ name: 'a', selector }] }]).skipped).toEqual([]);
  });

  test('notes a property that is unknown but no slip', () => {
    expect(file([{ ...good, comment: 'mine' }]).watches[0].notes).toEqual([expect.stringContaining('“comment”')]);
  });

  test('bad settings do not stop the watches', () => {
    const draft = file([good], { settings: { hostGapMs: -1 } });
    expect([draft.watches.length, draft.settings, draft.skipped.length]).toEqual([1, {}, 1]);
  });
});

describe('merging', () => {
  const ops = { id: 'ops', type: 'webhook', url: 'https://mine.example/hook', secret: 'whsec_abc' };
  const merge = (channels, stored) => {
    const draft = file([{ ...good, channels: ['ops'] }], { channels });
    const merged = mergeDraft(draft, { watches: [], channels: stored });
    return { added: merged.channels, postsTo: merged.watches[0].watch.channels, notes: merged.watches[0].notes };
  };

  test('another address under a known id becomes a channel of its own, once', () => {
    const theirs = { ...ops, url: 'https://theirs.example/hook' };
    const first = merge([theirs], [ops]);
    expect(first).toMatchObject({ added: [{ ...theirs, id: 'ops-2' }], postsTo: ['ops-2'] });
    expect(merge([theirs], [ops, ...first.added])).toMatchObject({ added: [], postsTo: ['ops-2'] });
  });

  test('an export without secrets finds its own channel again', () => {
    expect(merge([withoutSecrets(ops)], [ops])).toMatchObject({ added: [], postsTo: ['ops'] });
  });

  test('a watch whose channel was refused does not post to a stored one of that id', () => {
    expect(merge([{ ...ops, name: 'Named', url: 'ftp://x' }], [ops])).toMatchObject({
      postsTo: [],
      notes: [expect.stringContaining('“ops”')],
    });
  });

  test('stored headers are kept, but only on their own site', () => {
    const stored = watchSchema.parse({ ...good, request: { headers: { Authorization: 'Bearer k' } } });
    const headersAfter = (edits) =>
      mergeDraft(file([{ ...good, ...edits }]), { watches: [stored], channels: [] }).watches[0].watch.request?.headers;
    expect(headersAfter({ url: 'https://example.org/other' })).toEqual({ Authorization: 'Bearer k' });
    expect(headersAfter({ url: 'https://elsewhere.example/' })).toBeUndefined();
    expect(headersAfter({ request: { headers: {} } })).toEqual({});
  });
});
