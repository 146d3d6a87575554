import { t } from '@/lib/i18n/detection';
import type { CheckFailure } from '@/lib/model/failure';
import type { Notice } from '@/lib/model/run';
import type { WatchState } from '@/lib/model/state';
import { WEEK } from '@/lib/model/time';

const FAILURES_TO_BREAK = 3;

export interface Health extends Pick<WatchState, 'failures' | 'brokenNoticeAt'> {
  notices: Notice[];
}

/** Counts failures in a row, and says when the user is to be told of them or of their end. */
export function healthAfter(before: Omit<Health, 'notices'>, failure: CheckFailure | undefined, now: number): Health {
  const { brokenNoticeAt } = before;
  if (!failure) {
    const notices: Notice[] = brokenNoticeAt === undefined ? [] : [{ kind: 'recovered', text: t('recovered') }];
    return { failures: 0, brokenNoticeAt: undefined, notices };
  }
  if (failure.kind === 'offline') return { failures: before.failures, brokenNoticeAt, notices: [] };
  const failures = before.failures + 1;
  const isDue = brokenNoticeAt === undefined ? failures >= FAILURES_TO_BREAK : now - brokenNoticeAt >= WEEK;
  if (!isDue) return { failures, brokenNoticeAt, notices: [] };
  const kind = brokenNoticeAt === undefined ? 'broken' : 'reminder';
  return { failures, brokenNoticeAt: now, notices: [{ kind, text: t(kind, { reason: failure.message }) }] };
}
