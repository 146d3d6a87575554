import { trackActivity } from './activity';
import { BEAT, onBeat } from './beat';
import { standInForFrames } from './frames';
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

function appearVisible(): void {
  // A dialog would stop the page, and bring its tab to the front.
  Object.assign(window, { alert: () => undefined, confirm: () => false, prompt: () => null, print: () => undefined });
  if (!document.hidden) return;
  Object.defineProperties(document, { hidden: { value: false }, visibilityState: { value: 'visible' } });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}
