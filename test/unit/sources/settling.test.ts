import { expect, test } from 'vitest';
import { announcesLoading, looksUnfilled, saysLoading } from '@/lib/render/placeholder';
import { BEFORE_READING, settling } from '@/lib/render/settling';

/** The second at which a page that looks like `at(second)` is read. */
function readAt(at) {
  const isSettled = settling(BEFORE_READING);
  for (let now = 0; now < 30_000; now += 100) {
    const look = {
      url: '/',
      status: 200,
      content: 'whole',
      rows: 1,
      digest: '',
      requests: 0,
      timers: 0,
      ...at(now / 1000),
    };
    if (isSettled(look, now)) return now / 1000;
  }
  return undefined;
}

test.each([
  ['an idle page, soon', () => ({}), 0.6],
  [
    'a stale value, once the request for the real one has ended',
    (s) => (s < 5 ? { requests: 1 } : { digest: 'new' }),
    5.6,
  ],
  [
    'a list drawn by timers, once it is all there',
    (s) => ({ rows: Math.min(3, Math.floor(s / 2)), timers: Number(s < 6) }),
    6.6,
  ],
  ['a page that keeps a request open, in the end', () => ({ requests: 1 }), 10],
  ['a live value, in the end', (s) => ({ digest: String(Math.floor(s)), timers: 1 }), 10],
  ['a page with a field gone, after a longer wait', () => ({ content: 'partial' }), 3],
  ['a placeholder, never', () => ({ content: 'placeholder' }), undefined],
])('reads %s', (_, at, expected) => expect(readAt(at)).toBe(expected));

test('tells placeholders from values', () => {
  for (const text of ['Loading…', 'loading prices...', 'Wird geladen …', '読み込み中…'])
    expect(announcesLoading(text)).toBe(true);
  for (const text of ['Loading bay 4', 'Loading', 'Wait for it…', 'Ladekabel für…'])
    expect(announcesLoading(text)).toBe(false);
  expect(['Loading', '{{ price }}', 'Loading bay 4'].map(saysLoading)).toEqual([true, true, false]);
  expect(['', '—', '$0.00', '$NaN', '0', '$10.00', 'Free'].map(looksUnfilled)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});
