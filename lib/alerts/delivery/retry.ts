import { t } from '@/lib/i18n/alerts';
import type { ChannelState, Delivery } from '@/lib/model/alert';
import { DAY, HOUR, SECOND } from '@/lib/model/time';
import type { SendResult } from './reply';

const RETRY_DAYS = 3;
/** The back-off takes more than a day to reach this many. */
const ATTEMPTS_IN_A_DAY = 50;
/** After this many failures a message stops holding back its watch's later ones: it may be the message's own fault. */
const STUBBORN = 6;

/** A second, then half as long again each time up to an hour, each give or take 15%. `random` is from 0 to 1. */
function backOff(attempts: number, random: number): number {
  return Math.round(Math.min(HOUR, SECOND * 1.5 ** (attempts - 1)) * (0.85 + 0.3 * random));
}

export function afterAttempt(delivery: Delivery, result: SendResult, now: number, random: number): Delivery {
  const { outcome, problem, pauseMs = 0 } = result;
  const { firstTriedAt = now } = delivery;
  const tried = { ...delivery, attempts: delivery.attempts + 1, firstTriedAt, triedAt: now, problem };
  if (outcome === 'delivered') return { ...tried, state: 'delivered' };
  if (outcome !== 'retry') return { ...tried, state: 'failed' };
  const wait = backOff(tried.attempts, random);
  // Days with the browser closed are not days of trying, so the back-off must also have run its course.
  if (now - firstTriedAt > RETRY_DAYS * DAY && tried.attempts >= ATTEMPTS_IN_A_DAY) {
    return { ...tried, state: 'failed', problem: t('gaveUp', { days: RETRY_DAYS, problem: problem ?? '' }) };
  }
  return { ...tried, dueAt: now + Math.max(wait, pauseMs) };
}

export interface Turn {
  delivery: Delivery;
  at: number;
}

/** The turn within one watch's deliveries, which go in order. */
function turnOf([head, ...rest]: [Delivery, ...Delivery[]], { deliveredAt = 0 }: ChannelState): Turn {
  // A long back-off ends once something else gets through.
  const dueAt = ({ dueAt: planned, triedAt = deliveredAt }: Delivery): number =>
    deliveredAt > triedAt ? Math.min(planned, triedAt + 10 * SECOND) : planned;
  let next = head;
  let ahead = head;
  for (const delivery of rest) {
    if (ahead.attempts < STUBBORN) break;
    if (dueAt(delivery) < dueAt(next)) next = delivery;
    ahead = delivery;
  }
  // The oldest gets one more try before a later one passes it.
  const headHadItsTry = (head.triedAt ?? 0) >= Math.max(dueAt(next), deliveredAt);
  return { delivery: headHadItsTry ? next : head, at: dueAt(next) };
}

/** Which of a channel's waiting deliveries, given oldest first, goes next, and when. */
export function nextTurn(waiting: Delivery[], state: ChannelState): Turn | undefined {
  const lines = new Map<string, [Delivery, ...Delivery[]]>();
  for (const delivery of waiting) {
    const key = delivery.watchId ?? delivery.id;
    if (!lines.get(key)?.push(delivery)) lines.set(key, [delivery]);
  }
  let first: Turn | undefined;
  for (const line of lines.values()) {
    const turn = turnOf(line, state);
    if (!first || turn.at < first.at) first = turn;
  }
  return first && { ...first, at: Math.max(first.at, state.notBefore ?? 0) };
}
