import { bytesToHex } from '@noble/hashes/utils.js';
import { t } from '@/lib/i18n/fetching';
import { CheckFailure } from '@/lib/model/failure';
import { limits } from '@/lib/model/limits';
import type { Payload } from '@/lib/model/page';
import { SECOND } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';
import { readResponse } from './body';
import { statusFailure } from './status';

export interface PageRequest extends Partial<NonNullable<Watch['request']>> {
  url: string;
  etag?: string | undefined;
  lastModified?: string | undefined;
  /** Set for an address that a page gave: says which addresses it may redirect to. */
  mayLeadTo?: (url: string) => boolean;
}

export interface FullReply {
  payload: Payload;
  bodyHash: string;
  etag?: string | undefined;
  lastModified?: string | undefined;
}

export type Reply = FullReply | 'not-modified';

export async function fullReply(payload: Payload): Promise<FullReply> {
  return { payload, bodyHash: bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', payload.bytes))) };
}

/** One request with the user's own session. Anything but a body or a 304 throws a CheckFailure. */
export async function send(request: PageRequest): Promise<Reply> {
  const seconds = request.timeoutSeconds ?? limits.requestSeconds;
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), seconds * SECOND);
  try {
    return await receive(request, await open(request, controller.signal));
  } catch (error) {
    const timedOut = controller.signal.aborted;
    controller.abort();
    if (!timedOut && error instanceof CheckFailure) throw error;
    const { host } = new URL(request.url);
    if (navigator.onLine === false) throw new CheckFailure('offline', t('offline'));
    throw timedOut
      ? new CheckFailure('timeout', t('timeout', { host, seconds }))
      : new CheckFailure('network', t('network', { host }));
  } finally {
    clearTimeout(timer);
  }
}

function headersFor({ headers: own, body, etag, lastModified }: PageRequest): Headers {
  const headers = new Headers(own);
  if (etag) headers.set('If-None-Match', etag);
  if (lastModified) headers.set('If-Modified-Since', lastModified);
  // Left alone, the browser sends no-cache, to which some servers never answer 304.
  if (etag || lastModified) headers.set('Cache-Control', 'max-age=0');
  if (body && !headers.has('Content-Type')) {
    headers.set('Content-Type', /^\s*[[{]/.test(body) ? 'application/json' : 'application/x-www-form-urlencoded');
  }
  return headers;
}

async function open(request: PageRequest, signal: AbortSignal): Promise<Response> {
  const { url, method = 'GET', body, mayLeadTo } = request;
  const init: RequestInit = {
    method,
    body,
    signal,
    headers: headersFor(request),
    cache: 'no-store',
    credentials: 'include',
  };
  const redirects = (response: Response): boolean => response.type === 'opaqueredirect';
  if (mayLeadTo) {
    const direct = await fetch(url, { ...init, redirect: 'manual' });
    if (!redirects(direct)) return direct;
    // The browser hides where a redirect leads, so that is found out without the user's cookies and headers.
    const scout = await fetch(url, { signal, method: 'HEAD', cache: 'no-store', credentials: 'omit' }).catch(
      () => null,
    );
    if (!scout) throw new CheckFailure('redirect', t('redirect'));
    refuseOtherSite(request, scout.url);
  }
  try {
    return await fetch(url, init);
  } catch (error) {
    // A redirect that loops or leaves the granted sites looks just like a dead network.
    if (method === 'GET' && redirects(await fetch(url, { ...init, redirect: 'manual' }))) {
      throw new CheckFailure('redirect', t('redirect'));
    }
    throw error;
  }
}

export function refuseOtherSite({ mayLeadTo }: PageRequest, url: string): void {
  if (mayLeadTo && !mayLeadTo(url)) throw new CheckFailure('redirect', t('otherSite', { host: new URL(url).host }));
}

async function receive(request: PageRequest, response: Response): Promise<Reply> {
  if (response.status === 304 && (request.etag || request.lastModified)) return 'not-modified';
  if (!response.ok) throw statusFailure(response, Date.now());
  const { url, redirected, headers } = response;
  const reply = await fullReply({
    url,
    redirected,
    contentType: headers.get('Content-Type'),
    contentLanguage: headers.get('Content-Language'),
    bytes: await readResponse(response),
  });
  return { ...reply, etag: headers.get('ETag') ?? undefined, lastModified: headers.get('Last-Modified') ?? undefined };
}
