import { expect, test } from 'vitest';
import { conditionOf, needsAttention, uncheckedFor } from '@/components/status/condition';
import { initialState } from '@/lib/model/state';
import { HOUR, MINUTE } from '@/lib/model/time';

const entry = (state) => ({
  watch: { paused: false, createdAt: 0 },
  state: { ...initialState('w'), observation: { at: HOUR }, ...state },
});

test('being offline is no fault of the watch, but the time unchecked shows', () => {
  const offline = entry({ lastRun: { outcome: 'failed', cause: 'offline' } });
  expect([conditionOf(offline), needsAttention(offline), uncheckedFor(offline, 4 * HOUR)]).toEqual([
    'offline',
    false,
    3 * HOUR,
  ]);
});

test('a check is late only well after it was due', () => {
  const waiting = entry({ lastRun: { outcome: 'unchanged' }, nextDue: 2 * HOUR });
  expect(uncheckedFor(waiting, 2 * HOUR + MINUTE)).toBeUndefined();
  expect(uncheckedFor(waiting, 9 * HOUR)).toBe(8 * HOUR);
});
