import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '@/lib/model/failure';
import { onWrite } from '@/lib/store/announce';

const SHORTEST_REST_MS = 100;

export interface Stored<Data> {
  /** Undefined until the first read ends. While reading again, the last result stays. */
  data?: Data | undefined;
  error?: string | undefined;
}

/** Reads from the store, and again when `inputs` change or anything is written. */
export function useStored<Data>(load: () => Promise<Data>, inputs: readonly unknown[]): Stored<Data> {
  const [stored, setStored] = useState<Stored<Data>>({});
  useLayoutEffect(() => {
    let live = true;
    let reading = false;
    let stale = false;

    async function read(): Promise<void> {
      stale = true;
      if (reading) return;
      reading = true;
      while (stale && live) {
        stale = false;
        const started = performance.now();
        const result = await load().then(
          (data) => ({ data }),
          (error: unknown) => ({ error: messageOf(error) }),
        );
        if (live) setStored(result);
        // A sweep writes in bursts; resting in proportion keeps a slow read from starving it.
        const rest = Math.max(SHORTEST_REST_MS, 2 * (performance.now() - started));
        await new Promise((resolve) => setTimeout(resolve, rest));
      }
      reading = false;
    }

    const stopListening = onWrite(read);
    read();
    return () => {
      live = false;
      stopListening();
    };
  }, inputs);
  return stored;
}
