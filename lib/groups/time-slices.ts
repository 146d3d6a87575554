import type { Pause } from '@/lib/identity/link/candidates';

const SLICE_MS = 40;

/** Lets messages, alarms and clicks in. In Firefox the background also shares its thread with the screens. */
export function timeSlices(): Pause {
  let sliceEnd = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() < sliceEnd) return;
    // A timer would be slowed to one a second in a hidden page.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    sliceEnd = performance.now() + SLICE_MS;
  };
}
