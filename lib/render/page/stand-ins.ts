import { SECOND } from '@/lib/model/time';
import { trackActivity } from './activity';
import { BEAT, onBeat } from './beat';
import { standInForFrames } from './frames';
import { intercept } from './intercept';
import { standInForObservers } from './observers';

const INSTALLED = Symbol.for('fieldwatch.stand-ins');

/**
 * A hidden tab in Chromium draws no frames, so nothing that waits for one ever runs. These stand-ins run it on each
 * beat instead. A script cannot be registered for one tab alone, so they only pass calls through until the first beat,
 * which the user's own tabs never get.
 */
export function installStandIns(): void {
  if (INSTALLED in window) return;
  Object.defineProperty(window, INSTALLED, { value: true });
  const activity = trackActivity();
  const runFrames = standInForFrames();
  const runObservers = standInForObservers();
  silenceDialogs();
  document.addEventListener(BEAT, appearVisible, { once: true });
  onBeat(() => {
    runFrames();
    runObservers();
    for (const animation of document.getAnimations()) {
      if (animation.playState === 'running' && animation.effect?.getComputedTiming().endTime !== Infinity) {
        animation.finish();
      }
    }
    return activity();
  });
}

/** A dialog would stop the page. One may come before the first beat, so a tab that has just opened unseen has none. */
function silenceDialogs(): void {
  const youngUntil = Date.now() + 5 * SECOND;
  let isBeating = false;
  document.addEventListener(BEAT, () => (isBeating = true), { once: true });
  for (const name of ['alert', 'confirm', 'prompt', 'print'] as const) {
    intercept(window, name, (native, args) =>
      isBeating || (document.hidden && Date.now() < youngUntil) ? null : native(...args),
    );
  }
}

function appearVisible(): void {
  if (!document.hidden) return;
  Object.defineProperties(document, { hidden: { value: false }, visibilityState: { value: 'visible' } });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}
