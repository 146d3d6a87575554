import { expect, test } from 'vitest';
import { retryTime } from '@/lib/fetch/status';
import { emptyFreshness } from '@/lib/model/state';
import { DAY, HOUR, MINUTE } from '@/lib/model/time';
import { planRequest } from '@/lib/plan/plan';
import { nextDue } from '@/lib/plan/schedule';
import { afterBody } from '@/lib/plan/trust';

const hourly = { everySeconds: 3600, paused: false };

function dueAfter(watch, last, facts = {}) {
  const at = Date.parse(last);
  return new Date(nextDue({ ...hourly, ...watch }, { now: at, lastCheckAt: at, ...facts })).toISOString().slice(0, 16);
}

test('jitter moves a check by up to a twentieth of its interval, and never below the shortest', () => {
  expect([0, 1].map((random) => dueAfter({}, '2027-01-04T10:00Z', { random }))).toEqual([
    '2027-01-04T10:57',
    '2027-01-04T11:03',
  ]);
  expect(nextDue({ everySeconds: 30 }, { now: 0, lastCheckAt: 0, random: 0 })).toBe(30_000);
});

test('errors back off from the second, up to six hours, but never shorten a long interval', () => {
  const gap = (everySeconds, failures) => nextDue({ everySeconds }, { now: 0, lastCheckAt: 0, failures }) / HOUR;
  expect([1, 2, 3, 4, 2000].map((failures) => gap(3600, failures))).toEqual([1, 2, 4, 6, 6]);
  expect(gap(86_400, 5)).toBe(24);
});

test('cron follows its time zone across a change of clocks', () => {
  const nineInBerlin = { cron: '0 9 * * *', timeZone: 'Europe/Berlin' };
  expect(dueAfter(nineInBerlin, '2027-03-26T08:00Z')).toBe('2027-03-27T08:00');
  expect(dueAfter(nineInBerlin, '2027-03-27T08:00Z')).toBe('2027-03-28T07:00');
});

test.each([
  ['inside them', { from: '09:00', to: '17:00' }, '2027-01-04T10:00Z', '2027-01-04T11:00'],
  ['after them', { from: '09:00', to: '17:00' }, '2027-01-04T16:30Z', '2027-01-05T09:00'],
  [
    'on a Friday evening',
    { from: '09:00', to: '17:00', days: [1, 2, 3, 4, 5] },
    '2027-01-08T16:30Z',
    '2027-01-11T09:00',
  ],
  ['past midnight', { from: '22:00', to: '06:00' }, '2027-01-04T23:30Z', '2027-01-05T00:30'],
])('active hours: a check %s', (_name, activeHours, last, due) => {
  expect(dueAfter({ activeHours, timeZone: 'UTC' }, last)).toBe(due);
});

test('Retry-After is read as seconds or as a date', () => {
  expect(['120', 'Thu, 01 Jan 1970 01:00:00 GMT', 'soon', null].map((header) => retryTime(header, 0))).toEqual([
    2 * MINUTE,
    HOUR,
    undefined,
    undefined,
  ]);
});

function seen(...bodies) {
  return bodies.reduce(
    (before, [bodyHash, etag]) => afterBody(before, { bodyHash, etag, bodyBytes: 1, at: 0 }, false),
    emptyFreshness(),
  );
}

test('a validator is audited after seven days, however few the checks', () => {
  expect([6, 7].map((days) => planRequest({}, seen(['x', '"a"']), days * DAY).plan)).toEqual(['conditional', 'fetch']);
});

test('a weak ETag must hold still over two equal bodies, and a rotated one for longer', () => {
  const plan = (...bodies) => planRequest({}, seen(...bodies), 0).plan;
  expect([plan(['x', 'W/"a"']), plan(['x', 'W/"a"'], ['x', 'W/"a"'])]).toEqual(['fetch', 'conditional']);
  expect([3, 4].map((times) => plan(['x', '"a"'], ...Array(times).fill(['x', '"b"'])))).toEqual([
    'fetch',
    'conditional',
  ]);
});
