import { t } from '@/lib/i18n/fetching';
import { CheckFailure } from '@/lib/model/failure';
import type { Watch } from '@/lib/model/watch';
import type { Rendered } from '@/lib/platform/background-service';
import { refuseOversize } from './body';
import { fullReply, type PageRequest, type Reply, send } from './http';
import type { Pacer } from './pacer';
import { statusFailure } from './status';

/** How a check reaches the web. */
export interface Network {
  send(request: PageRequest): Promise<Reply>;
  render(watch: Watch, url: string): Promise<Reply>;
}

export interface NetworkOptions {
  pacer: Pacer;
  gapMs: number;
  isGranted(url: string): boolean;
  render(request: { watch: Watch; url: string }): Promise<Rendered>;
  onRetryAfter(host: string, until: number): Promise<void>;
}

/** The real network: only granted sites, and each at its pace. */
export function pacedNetwork({ pacer, gapMs, isGranted, render, onRetryAfter }: NetworkOptions): Network {
  async function paced(url: string, request: () => Promise<Reply>): Promise<Reply> {
    const { host } = new URL(url);
    if (!isGranted(url)) throw new CheckFailure('permission', t('permission', { host }));
    try {
      return await pacer.run(host, gapMs, request);
    } catch (error) {
      if (error instanceof CheckFailure && error.retryAt) await onRetryAfter(host, error.retryAt);
      throw error;
    }
  }
  return {
    send: (request) => paced(request.url, () => send(request)),
    render: (watch, url) => paced(url, async () => renderedReply(url, await render({ watch, url }))),
  };
}

function renderedReply(askedFor: string, rendered: Rendered): Promise<Reply> {
  if ('cause' in rendered) throw new CheckFailure(rendered.cause, rendered.reason);
  if (rendered.status >= 400) throw statusFailure({ status: rendered.status, headers: new Headers() }, Date.now());
  const bytes = new TextEncoder().encode(rendered.html);
  refuseOversize(bytes.length);
  const { url } = rendered;
  const redirected = new URL(url).pathname !== new URL(askedFor).pathname;
  return fullReply({ url, redirected, bytes, contentType: 'text/html; charset=utf-8', contentLanguage: null });
}

/**
 * Makes a network for each of several checks that start together, which then share their replies. A check that
 * repeats its own request wants a second answer, and shares only the others' second answers.
 */
export function sharing(network: Network): () => Network {
  const replies = new Map<string, Promise<Reply>>();
  return () => {
    const timesAsked = new Map<string, number>();
    return {
      ...network,
      send(request) {
        const asked = JSON.stringify(request);
        timesAsked.set(asked, (timesAsked.get(asked) ?? 0) + 1);
        const key = `${timesAsked.get(asked)} ${asked}`;
        const reply = replies.get(key) ?? network.send(request);
        replies.set(key, reply);
        return reply;
      },
    };
  };
}
