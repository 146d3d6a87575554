import { t } from '@/lib/i18n/alerts';
import type { Channel } from '@/lib/model/channel';
import { jsonOrNothing } from '@/lib/model/json';
import { DAY, SECOND } from '@/lib/model/time';
import { redact } from '../channels/secrets';
import { services } from '../channels/services';
import { excerpt, oneLine } from '../message/excerpt';

export interface SendResult {
  /** `refused` is about this message, `gone` about the address; neither is retried. */
  outcome: 'delivered' | 'retry' | 'refused' | 'gone';
  problem?: string;
  /** How long the service wants to be left alone. */
  pauseMs?: number;
}

export interface Reply {
  status: number;
  headers: Headers;
  body: string;
}

/** ntfy names no time with its 429, and by default admits one more request every five seconds. */
const UNSTATED_PAUSE = 5 * SECOND;
const PASSING_STATUSES = [408, 425, 429];

interface ErrorBody {
  retry_after?: unknown;
  parameters?: { retry_after?: unknown };
  errors?: { message?: unknown }[];
  [name: string]: unknown;
}

function jsonOf(body: string): ErrorBody | undefined {
  return (jsonOrNothing(body) ?? undefined) as ErrorBody | undefined;
}

function pauseOf({ status, headers, body }: Reply, now: number): number | undefined {
  const header = headers.get('retry-after') ?? '';
  const json = status === 429 ? jsonOf(body) : undefined;
  const seconds = [
    /^[\d.]+$/.test(header) ? header : (Date.parse(header) - now) / SECOND,
    json?.retry_after ?? json?.parameters?.retry_after,
    headers.get('x-ratelimit-remaining') === '0' ? headers.get('x-ratelimit-reset-after') : undefined,
  ]
    .map(Number)
    .filter((stated) => stated > 0);
  if (seconds.length > 0) return Math.min(DAY, Math.ceil(Math.max(...seconds) * SECOND));
  return status === 429 ? UNSTATED_PAUSE : undefined;
}

/** The service's own explanation. An error page's markup is of no use to anyone. */
function wordsOf(body: string): string {
  const json = jsonOf(body);
  const said = json?.description ?? json?.message ?? json?.Message ?? json?.error ?? json?.errors?.[0]?.message;
  if (typeof said === 'string') return said;
  return body.trimStart().startsWith('<') ? '' : body;
}

function causeOf(status: number, passes: boolean): Parameters<typeof t>[0] {
  // A redirect that is not followed shows as status 0.
  if (status < 400) return 'redirected';
  if (status === 401 || status === 403) return 'unauthorised';
  if (status === 404 || status === 410) return 'notFound';
  if (status === 429) return 'rateLimited';
  return passes ? 'serverError' : 'refused';
}

export function readReply(reply: Reply, channel: Channel, host: string, now: number): SendResult {
  const { status, body } = reply;
  const pauseMs = pauseOf(reply, now);
  if (status >= 200 && status < 300) return { outcome: 'delivered', pauseMs };
  const { gone = [], passing = [] } = services[channel.type];
  const passes = status >= 500 || [...PASSING_STATUSES, ...passing].includes(status);
  const cause = t(causeOf(status, passes), { host, status });
  const words = excerpt(oneLine(redact(wordsOf(body), channel)), 200);
  const problem = words ? t('itSaid', { problem: cause, words }) : cause;
  return { outcome: passes ? 'retry' : gone.includes(status) ? 'gone' : 'refused', problem, pauseMs };
}
