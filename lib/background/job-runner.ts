import { SECOND } from '@/lib/model/time';
import type { Job } from './job';

const RETRY_FAILED_JOB = 30 * SECOND;
/** Installed extensions get no alarm sooner than 30 seconds, but the background outlives a timer this short. */
const LONGEST_TIMER = 20 * SECOND;

export interface Alarm {
  set(when: number | undefined): Promise<void>;
  onJobError(error: unknown): void;
}

/** Returns `wake`, which runs every job once more and then points the alarm at the earliest that wants to run again. */
export function jobRunner(jobs: Job[], alarm: Alarm): () => Promise<void> {
  let running: Promise<void> = Promise.resolve();
  let queued: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function runAll(): Promise<void> {
    queued = undefined;
    const now = Date.now();
    const wishes = await Promise.all(
      jobs.map((job) =>
        job(now, wake).catch((error: unknown) => {
          alarm.onJobError(error);
          return now + RETRY_FAILED_JOB;
        }),
      ),
    );
    const next = Math.min(...wishes.filter((wish) => wish !== undefined));
    clearTimeout(timer);
    if (next - Date.now() <= LONGEST_TIMER) timer = setTimeout(wake, next - Date.now());
    await alarm.set(Number.isFinite(next) ? next : undefined);
  }

  function wake(): Promise<void> {
    queued ??= running.then(runAll, runAll);
    running = queued;
    return queued;
  }

  return wake;
}
