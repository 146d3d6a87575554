import PQueue from 'p-queue';
import { CheckFailure } from '@/lib/model/failure';
import { MINUTE, pause, SECOND } from '@/lib/model/time';

const REQUESTS_PER_HOST = 2;
const REQUESTS_AT_ONCE = 24;
/** A request this slow stops counting against the others, so that hung sites delay nobody. */
const SLOW_REQUEST = 2 * SECOND;
/** A Retry-After this short is waited out in place; a longer one is the scheduler's business. */
export const SHORT_PAUSE = 5 * SECOND;

interface Host {
  queue: PQueue;
  nextStartAt: number;
  /** A gap that the host asked for by its Retry-After, kept for a while so that it need not ask again. */
  asked?: { gap: number; until: number };
}

/** Spaces the requests to each host. */
export class Pacer {
  private readonly hosts = new Map<string, Host>();
  private readonly everyHost = new PQueue({ concurrency: REQUESTS_AT_ONCE });

  run<Result>(hostName: string, gapMs: number, request: () => Promise<Result>): Promise<Result> {
    const host = this.hosts.get(hostName) ?? { queue: new PQueue({ concurrency: REQUESTS_PER_HOST }), nextStartAt: 0 };
    this.hosts.set(hostName, host);
    return host.queue.add(async () => {
      while (performance.now() < host.nextStartAt) await pause(host.nextStartAt - performance.now());
      holdBack(host, gapMs);
      try {
        return await this.inTurn(() => {
          holdBack(host, gapMs);
          return request();
        });
      } catch (error) {
        const gap = error instanceof CheckFailure && error.retryAt ? error.retryAt - Date.now() : 0;
        if (gap > 0 && gap <= SHORT_PAUSE) host.asked = { gap, until: performance.now() + MINUTE };
        throw error;
      } finally {
        // Counted from the reply too, so that the server sees the whole gap however long connecting took.
        holdBack(host, gapMs);
      }
    });
  }

  private inTurn<Result>(request: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.everyHost.add(
        () =>
          new Promise<void>((release) => {
            const timer = setTimeout(release, SLOW_REQUEST);
            request()
              .then(resolve, reject)
              .finally(() => {
                clearTimeout(timer);
                release();
              });
          }),
      );
    });
  }
}

function holdBack(host: Host, gapMs: number): void {
  const now = performance.now();
  const asked = host.asked && host.asked.until > now ? host.asked.gap : 0;
  host.nextStartAt = Math.max(host.nextStartAt, now + Math.max(gapMs, asked));
}
