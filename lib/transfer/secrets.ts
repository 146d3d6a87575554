import type { Channel } from '@/lib/model/channel';
import type { Watch } from '@/lib/model/watch';

export function withoutSecrets({ secret: _secret, url, ...channel }: Channel): Channel {
  return channel.type === 'webhook' ? { ...channel, url } : channel;
}

export function withoutHeaders(watch: Watch): Watch {
  if (!watch.request?.headers) return watch;
  const { headers: _headers, ...request } = watch.request;
  return { ...watch, request };
}

/** A file that says nothing of headers leaves the stored ones be, but they never follow a watch to another site. */
export function withKeptHeaders(watch: Watch, stored: Watch | undefined): Watch {
  const headers = stored?.request?.headers;
  if (!headers || watch.request?.headers || new URL(stored.url).origin !== new URL(watch.url).origin) return watch;
  return { ...watch, request: { method: 'GET', ...watch.request, headers } };
}
