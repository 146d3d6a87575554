import type { Look } from '@/lib/model/render';
import { SECOND } from '@/lib/model/time';

/** How long the fields must hold still: on an idle page, on one with timers set, and on one that keeps a request open. */
export type Patience = Record<'idle' | 'timers' | 'requests', number>;

const seconds = (idle: number, timers: number, requests: number): Patience => ({
  idle: idle * SECOND,
  timers: timers * SECOND,
  requests: requests * SECOND,
});

export const BEFORE_READING: Record<Look['content'], Patience> = {
  whole: seconds(0.6, 3.5, 10),
  partial: seconds(3, 8, 15),
  nothing: seconds(6, 12, 20),
  placeholder: seconds(Infinity, Infinity, Infinity),
};

const BRIEF = seconds(0.3, 1.5, 10);
export const BETWEEN_STEPS: typeof BEFORE_READING = {
  whole: BRIEF,
  partial: BRIEF,
  nothing: BRIEF,
  placeholder: BRIEF,
};

/** A request that just ended may start the next. */
const NETWORK_LULL = 0.3 * SECOND;

/** Returns a function to give each look to, which says whether the page has finished drawing. */
export function settling(patiences: typeof BEFORE_READING): (look: Look, now: number) => boolean {
  let last: Look | undefined;
  let [valuesAt, shapeAt, requestAt] = [0, 0, -Infinity];
  return (look, now) => {
    if (look.rows !== last?.rows || look.content !== last.content || look.url !== last.url) valuesAt = shapeAt = now;
    else if (look.digest !== last.digest) valuesAt = now;
    if (look.requests > 0) requestAt = now;
    last = look;
    const patience = patiences[look.content];
    // A live value never holds still, so in the end a steady shape is enough.
    if (now - shapeAt >= patience.requests) return true;
    return now - requestAt >= NETWORK_LULL && now - valuesAt >= (look.timers > 0 ? patience.timers : patience.idle);
  };
}
