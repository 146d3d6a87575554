import { t } from '@/lib/i18n/fetching';
import { CheckFailure } from '@/lib/model/failure';
import { DAY, SECOND } from '@/lib/model/time';

/** A page that the server says does not exist, which is how a list addressed by page number ends. */
export class MissingPage extends CheckFailure {}

/** When a Retry-After header, in seconds or as a date, says to come back. */
export function retryTime(header: string | null, now: number): number | undefined {
  if (!header?.trim()) return undefined;
  const seconds = Number(header);
  const time = Number.isFinite(seconds) ? now + seconds * SECOND : Date.parse(header);
  return Number.isNaN(time) ? undefined : Math.min(Math.max(time, now + SECOND), now + DAY);
}

export function statusFailure({ status, headers }: Pick<Response, 'status' | 'headers'>, now: number): CheckFailure {
  const parameters = { status: String(status) };
  const retryAt = retryTime(headers.get('Retry-After'), now);
  if (headers.get('cf-mitigated') === 'challenge') return new CheckFailure('challenge', t('challenge', parameters));
  if (status === 401) return new CheckFailure('sign-in', t('signIn', parameters));
  if (status === 429) return new CheckFailure('rate-limited', t('rateLimited', parameters), retryAt);
  if (status === 404 || status === 410) return new MissingPage('status', t('missing', parameters));
  return new CheckFailure('status', t(status === 403 ? 'forbidden' : 'status', parameters), retryAt);
}
