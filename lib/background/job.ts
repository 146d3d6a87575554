/**
 * Work that the background does from stored state alone, so that it can be killed at any moment. A job runs at every
 * start, alarm and write. It returns promptly with when it next needs to run; long work goes on under `keepAlive` and
 * calls `wake` when it ends.
 */
export type Job = (now: number, wake: () => void) => Promise<number | undefined>;
