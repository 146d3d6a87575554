import type { Activity } from '@/lib/model/render';
import { SECOND } from '@/lib/model/time';
import { intercept } from './intercept';

/** A longer timer refreshes the page or ends a session; it is not part of drawing it. */
const LONGEST_DRAWING_TIMER = 10 * SECOND;

/** Returns the function that says what the page's scripts are still waiting for. */
export function trackActivity(): () => Activity {
  const timers = trackTimers();
  let requests = 0;
  const failures = new Map<string, number>();

  function noteAnswer(url: string, status: number): void {
    // Blockers stop requests to other sites all the time.
    if (status >= 400 || (status === 0 && url.startsWith(`${location.origin}/`))) failures.set(url, status);
    else failures.delete(url);
  }
  function counted<Result>(work: unknown): Promise<Result> {
    requests++;
    return (work as Promise<Result>).finally(() => requests--);
  }

  intercept(window, 'fetch', async (native, args) => {
    const url = addressOf(args[0]);
    const response = await counted<Response>(native(...args)).catch((error: unknown) => {
      if (error instanceof TypeError) noteAnswer(url, 0);
      throw error;
    });
    noteAnswer(url, response.status);
    return response;
  });
  for (const read of ['json', 'text'] as const) intercept(Response.prototype, read, (native) => counted(native()));
  intercept(XMLHttpRequest.prototype, 'send', (native, args, request) => {
    native(...args);
    if (request.readyState === request.DONE) return;
    const ended = new Promise((resolve) => request.addEventListener('loadend', resolve, { once: true }));
    void counted(ended).then(() => noteAnswer(request.responseURL, request.status));
  });
  return () => ({ requests, timers: timers.size, failures: [...new Set(failures.values())] });
}

function addressOf(resource: unknown): string {
  const given = resource instanceof Request ? resource.url : String(resource);
  return URL.canParse(given, document.baseURI) ? new URL(given, document.baseURI).href : given;
}

function trackTimers(): Set<unknown> {
  const timers = new Set<unknown>();
  for (const start of ['setTimeout', 'setInterval'] as const) {
    intercept(window, start, (native, [callback, delay, ...rest]) => {
      if (typeof callback !== 'function' || Number(delay) > LONGEST_DRAWING_TIMER)
        return native(callback, delay, ...rest);
      const id = native(() => {
        if (start === 'setTimeout') timers.delete(id);
        callback.apply(window, rest);
      }, delay);
      timers.add(id);
      return id;
    });
  }
  for (const stop of ['clearTimeout', 'clearInterval'] as const) {
    intercept(window, stop, (native, [id]) => {
      timers.delete(id);
      native(id);
    });
  }
  return timers;
}
