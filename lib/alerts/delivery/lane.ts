import { t } from '@/lib/i18n/alerts';
import type { ChannelState, Delivery } from '@/lib/model/alert';
import type { Channel } from '@/lib/model/channel';
import { SECOND } from '@/lib/model/time';
import { readChannelState } from '@/lib/store/alerts/channels';
import { type Parcel, parcelOf, recordAttempt, waitingFor } from '@/lib/store/alerts/deliveries';
import { announceWrite } from '@/lib/store/announce';
import { readSettings } from '@/lib/store/settings';
import { services } from '../channels/services';
import { earliest, quietUntil } from '../timing';
import { afterAttempt, nextTurn } from './retry';
import { send } from './send';

/** What a lane needs of the browser. */
export interface LaneHost {
  hasAccess(url: string): Promise<boolean>;
  /** Called for the first delivery that fails for good on a channel, and not again until one has arrived. */
  onLoss(channel: Channel, problem: string): Promise<void>;
}

interface Lane {
  /** Those that may go, oldest first. */
  waiting: Delivery[];
  state: ChannelState;
  /** When quiet hours let go of the others. */
  heldUntil: number | undefined;
}

async function readLane(channelId: string, now: number): Promise<Lane> {
  const [all, state, { alerts }] = await Promise.all([
    waitingFor(channelId),
    readChannelState(channelId),
    readSettings(),
  ]);
  const quietEnd = quietUntil(now, alerts);
  const waiting = quietEnd ? all.filter(({ urgent }) => urgent) : all;
  return { waiting, state, heldUntil: waiting.length < all.length ? quietEnd : undefined };
}

async function attempt(delivery: Delivery, parcel: Parcel, host: LaneHost): Promise<[Delivery, ChannelState]> {
  const { alert, channel, state, watchDeleted } = parcel;
  if (!alert || !channel || watchDeleted) {
    return [{ ...delivery, state: 'cancelled', problem: t(channel ? 'watchDeleted' : 'channelDeleted') }, state];
  }
  if (state.gone) return [{ ...delivery, state: 'failed', problem: t('addressGone') }, state];
  const result = await send(
    { channel, alert, id: delivery.id, copies: delivery.copies, now: Date.now() },
    host.hasAccess,
  );
  const now = Date.now();
  const tried = afterAttempt(delivery, result, now, Math.random());
  const { outcome, problem, pauseMs = 0 } = result;
  const notBefore = now + Math.max(pauseMs, services[channel.type].gapMs?.(channel) ?? 0);
  if (outcome === 'delivered') return [tried, { channelId: channel.id, notBefore, deliveredAt: now }];
  return [
    tried,
    { ...state, notBefore, problem, gone: outcome === 'gone', losing: state.losing || tried.state === 'failed' },
  ];
}

/** When the channel next has something to send. */
export async function laneTime(channelId: string, now: number): Promise<number | undefined> {
  const { waiting, state, heldUntil } = await readLane(channelId, now);
  const turn = nextTurn(waiting, state);
  return earliest([turn && Math.max(turn.at, now), heldUntil]);
}

/**
 * Sends what is due on one channel, one request at a time, for about a second; the caller then looks again. Each
 * channel has its own lane, so none waits for another.
 */
export async function advanceLane(channelId: string, host: LaneHost): Promise<void> {
  const began = Date.now();
  let { waiting, state } = await readLane(channelId, began);
  for (let turn = nextTurn(waiting, state); turn && turn.at <= Date.now(); turn = nextTurn(waiting, state)) {
    const { delivery } = turn;
    const parcel = await parcelOf(delivery);
    const [tried, stateAfter] = await attempt(delivery, parcel, host);
    if (!(await recordAttempt(tried, parcel.channel, stateAfter))) break;
    if (parcel.channel && stateAfter.losing && !parcel.state.losing)
      await host.onLoss(parcel.channel, tried.problem ?? '');
    waiting = waiting.flatMap((other) => (other !== delivery ? other : tried.state === 'waiting' ? tried : []));
    state = stateAfter;
    if (Date.now() - began > SECOND) break;
  }
  announceWrite();
}
