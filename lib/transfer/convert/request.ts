import { t } from '@/lib/i18n/conversion';
import type { RenderStep } from '@/lib/model/render';
import type { WatchInput } from '@/lib/model/watch';

const LONGEST_WAIT_SECONDS = 20;

interface ForeignRequest {
  method?: string | undefined;
  body?: string | undefined;
  headers?: Record<string, string> | undefined;
}

export function convertRequest({ method = 'GET', body, headers = {} }: ForeignRequest): WatchInput['request'] {
  const verb = method.toUpperCase();
  if (verb !== 'GET' && verb !== 'POST') throw new Error(t('method', { method: verb }));
  const hasHeaders = Object.keys(headers).length > 0;
  if (verb === 'GET' && !hasHeaders) return undefined;
  return { method: verb, headers: hasHeaders ? headers : undefined, body: verb === 'POST' ? body : undefined };
}

export function waitSteps(seconds = 0): RenderStep[] {
  return seconds > 0 ? [{ action: 'wait', seconds: Math.min(seconds, LONGEST_WAIT_SECONDS) }] : [];
}

/** A browser sends no request to an address with a password in it, and as a header it is treated as a secret. */
export function withCredentialsAsHeader(watch: WatchInput): WatchInput {
  const url = new URL(watch.url);
  if (!url.username && !url.password) return watch;
  const bytes = `${url.username}:${url.password}`.replace(/%([\da-f]{2})/gi, (_escape, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  const headers = { ...watch.request?.headers, Authorization: `Basic ${btoa(bytes)}` };
  return {
    ...watch,
    url: Object.assign(url, { username: '', password: '' }).href,
    request: { ...watch.request, headers },
  };
}
