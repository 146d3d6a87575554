import { t } from '@/lib/i18n/alerts';
import type { ChannelState, Delivery } from '@/lib/model/alert';
import { SECOND } from '@/lib/model/time';
import { announceWrite } from '@/lib/store/announce';
import { readChannel, readChannelState } from '@/lib/store/channels';
import { alertToSend, recordAttempt, waitingFor } from '@/lib/store/deliveries';
import { readSettings } from '@/lib/store/settings';
import { readWatch } from '@/lib/store/watches';
import { services } from './channels/services';
import type { SendResult } from './reply';
import { afterAttempt, nextTurn } from './retry';
import { send } from './send';
import { earliest, quietUntil } from './timing';

type HasAccess = (url: string) => Promise<boolean>;

/** Makes one attempt and stores how it went. Returns the delivery if it is still waiting. */
async function attempt(delivery: Delivery, hasAccess: HasAccess): Promise<Delivery | undefined> {
  const { id, channelId, watchId, copies } = delivery;
  const [alert, channel, state, watchExists] = await Promise.all([
    alertToSend(id),
    readChannel(channelId),
    readChannelState(channelId),
    watchId === undefined || readWatch(watchId),
  ]);
  if (!alert || !channel || !watchExists) {
    await recordAttempt({ ...delivery, state: 'cancelled', problem: t(channel ? 'watchDeleted' : 'channelDeleted') });
    return undefined;
  }
  if (state.gone) {
    await recordAttempt({ ...delivery, state: 'failed', problem: t('addressGone') });
    return undefined;
  }
  const result = await send({ channel, alert, id, copies, now: Date.now() }, hasAccess);
  // What the old address said must not be held against one that was entered meanwhile.
  const edited = JSON.stringify(await readChannel(channelId)) !== JSON.stringify(channel);
  if (edited && result.outcome !== 'delivered') return delivery;
  const now = Date.now();
  const tried = afterAttempt(delivery, result, now, Math.random());
  await recordAttempt(tried, stateAfter(state, result, services[channel.type].gapMs, now));
  return tried.state === 'waiting' ? tried : undefined;
}

function stateAfter(state: ChannelState, result: SendResult, gapMs: number, now: number): ChannelState {
  const { outcome, problem, pauseMs = 0 } = result;
  return {
    ...state,
    problem,
    gone: outcome === 'gone',
    notBefore: now + Math.max(pauseMs, gapMs),
    ...(outcome === 'delivered' && { deliveredAt: now }),
  };
}

/** The delivery that goes next, if any may, and when to look again. */
async function plan(channelId: string, waiting: Delivery[], now: number): Promise<{ due?: Delivery; at?: number }> {
  const [{ alerts }, state] = await Promise.all([readSettings(), readChannelState(channelId)]);
  const quietEnd = quietUntil(now, alerts);
  const allowed = quietEnd ? waiting.filter(({ urgent }) => urgent) : waiting;
  const turn = nextTurn(allowed, state);
  if (turn && turn.at <= now) return { due: turn.delivery, at: now };
  return { at: earliest([turn?.at, allowed.length < waiting.length ? quietEnd : undefined]) };
}

/** When the channel next has something to send; `now` if it already has. */
export async function laneTime(channelId: string, now: number): Promise<number | undefined> {
  return (await plan(channelId, await waitingFor(channelId), now)).at;
}

/** Sends all that is due on one channel, one request at a time. Each channel has its own lane, so none waits for another. */
export async function drainLane(channelId: string, hasAccess: HasAccess): Promise<void> {
  let waiting = await waitingFor(channelId);
  let readAt = Date.now();
  for (;;) {
    // Against a receiver that hangs, some retry is always due, and new alerts must still get their turn.
    if (Date.now() - readAt > SECOND) [waiting, readAt] = [await waitingFor(channelId), Date.now()];
    const { due } = await plan(channelId, waiting, Date.now());
    if (!due) return;
    const still = await attempt(due, hasAccess);
    waiting = waiting.flatMap((delivery) => (delivery === due ? (still ?? []) : delivery));
    announceWrite();
  }
}
