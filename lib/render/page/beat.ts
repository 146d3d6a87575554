import type { Activity } from '@/lib/model/render';

export const BEAT = 'fieldwatch:beat';
const ECHO = 'fieldwatch:echo';

/** Asks the stand-ins in the page's own world to run one frame. DOM events are all that the two worlds share. */
export function beat(): Activity {
  let activity: Activity = { requests: 0, timers: 0, failures: [] };
  const hear = (event: Event): void => {
    const [requests = 0, timers = 0, ...failures] = String((event as CustomEvent).detail)
      .split(' ')
      .map(Number);
    activity = { requests, timers, failures };
  };
  document.addEventListener(ECHO, hear);
  document.dispatchEvent(new Event(BEAT));
  document.removeEventListener(ECHO, hear);
  return activity;
}

export function onBeat(runFrame: () => Activity): void {
  document.addEventListener(BEAT, () => {
    const { requests, timers, failures } = runFrame();
    document.dispatchEvent(new CustomEvent(ECHO, { detail: [requests, timers, ...failures].join(' ') }));
  });
}
