import { intercept, runCallback } from './intercept';

/** Returns the function that runs every waiting animation-frame and idle callback. */
export function standInForFrames(): () => void {
  const queues = [
    standIn('requestAnimationFrame', 'cancelAnimationFrame', () => performance.now()),
    standIn('requestIdleCallback', 'cancelIdleCallback', () => {
      const end = performance.now() + 50;
      return { didTimeout: false, timeRemaining: () => Math.max(0, end - performance.now()) };
    }),
  ];
  return () => {
    for (const run of queues) run();
  };
}

function standIn(
  request: 'requestAnimationFrame' | 'requestIdleCallback',
  cancel: 'cancelAnimationFrame' | 'cancelIdleCallback',
  argument: () => unknown,
): () => void {
  const waiting = new Map<unknown, (argument: unknown) => void>();
  intercept(window, request, (native, [callback, options]) => {
    const run = (given: unknown): void => {
      window[cancel](id as number);
      (callback as (argument: unknown) => void)(given);
    };
    const id = native(run, options);
    waiting.set(id, run);
    return id;
  });
  intercept(window, cancel, (native, [id]) => {
    waiting.delete(id);
    native(id);
  });
  return () => {
    for (const id of [...waiting.keys()]) runCallback(() => waiting.get(id)?.(argument()));
  };
}
