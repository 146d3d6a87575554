import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '@/lib/model/failure';
import { onWrite } from '@/lib/store/announce';

const LONGEST_REST_MS = 1000;

export interface Stored<Data> {
  /** Undefined until the first read ends. While reading again, the last result stays. */
  data?: Data | undefined;
  error?: string | undefined;
}

type Subscribe = (read: () => void) => () => void;

/** Reads from the store, and again when `inputs` change or anything is written. */
export function useStored<Data>(load: () => Promise<Data>, inputs: readonly unknown[]): Stored<Data> {
  return useLoaded(load, inputs, onWriteWhileVisible);
}

/** Reads again only when `inputs` change: for data too large to read after every write. */
export function useLoaded<Data>(
  load: () => Promise<Data>,
  inputs: readonly unknown[],
  subscribe?: Subscribe,
): Stored<Data> {
  const [stored, setStored] = useState<Stored<Data>>({});
  useLayoutEffect(() => {
    let live = true;
    let reading = false;
    let stale = false;

    async function read(): Promise<void> {
      stale = true;
      if (reading) return;
      reading = true;
      for (let streak = 0; stale && live; streak++) {
        stale = false;
        const started = performance.now();
        const result = await load().then(
          (data) => ({ data }),
          (error: unknown) => ({ error: messageOf(error) }),
        );
        if (live) setStored(result);
        await rest(performance.now() - started, streak);
      }
      reading = false;
    }

    const unsubscribe = subscribe?.(read);
    read();
    return () => {
      live = false;
      unsubscribe?.();
    };
  }, inputs);
  return stored;
}

/**
 * A sweep writes in bursts and shares this process, so an open screen takes only a small part of the time.
 * A click ends the rest, since its effect must show at once.
 */
function rest(workedMs: number, streak: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => resolve(document.removeEventListener('click', end));
    document.addEventListener('click', end);
    setTimeout(end, Math.min(LONGEST_REST_MS, 50 * 2 ** streak + 8 * workedMs));
  });
}

function onWriteWhileVisible(read: () => void): () => void {
  const stop = onWrite(() =>
    document.hidden ? document.addEventListener('visibilitychange', read, { once: true }) : read(),
  );
  return () => {
    stop();
    document.removeEventListener('visibilitychange', read);
  };
}
