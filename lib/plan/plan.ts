import { t } from '@/lib/i18n/plan';
import type { Plan } from '@/lib/model/run';
import type { Freshness, Validator, WatchState } from '@/lib/model/state';
import { DAY, WEEK } from '@/lib/model/time';
import type { Watch } from '@/lib/model/watch';

/** Whatever a validator vouches for is fetched in full at least once in this many checks. */
export const AUDIT_EVERY = 20;

export interface RequestPlan {
  plan: Plan;
  why: Parameters<typeof t>[0];
  etag?: string | undefined;
  lastModified?: string | undefined;
}

type Planned = Pick<Watch, 'render' | 'request'>;

/** Which request to make, from stored state alone. `sitemapDate` is what the sitemap says of the page now. */
export function planRequest(watch: Planned, freshness: Freshness, now: number, sitemapDate?: string): RequestPlan {
  if (freshness.bodyHash === undefined) return { plan: 'fetch', why: 'first' };
  const hinted = planFromHints(watch, freshness, sitemapDate);
  if (hinted.plan === 'fetch') return hinted;
  const sinceFetch = now - freshness.fetchedAt;
  const auditDue = freshness.unaudited >= AUDIT_EVERY - 1 || sinceFetch >= WEEK || sinceFetch < 0;
  return auditDue ? { plan: 'fetch', why: 'audit' } : hinted;
}

function planFromHints({ render, request }: Planned, freshness: Freshness, sitemapDate?: string): RequestPlan {
  if (sitemapDate && trusted(freshness.sitemapDate) === sitemapDate && isSettled(sitemapDate, freshness.fetchedAt)) {
    return { plan: 'skip', why: 'sitemap' };
  }
  if (render) return { plan: 'fetch', why: 'rendered' };
  if (request?.method === 'POST') return { plan: 'fetch', why: 'post' };
  const etag = trusted(freshness.etag);
  const lastModified = trusted(freshness.lastModified);
  if (etag || lastModified) return { plan: 'conditional', why: etag ? 'etag' : 'lastModified', etag, lastModified };
  const trust = (freshness.etag ?? freshness.lastModified)?.trust;
  return { plan: 'fetch', why: trust === undefined || trust === 'trusted' ? 'none' : trust };
}

function trusted(validator: Validator | undefined): string | undefined {
  return validator?.trust === 'trusted' ? validator.value : undefined;
}

/** A date without a time cannot show a second edit on the same day, in whichever time zone that day ends. */
function isSettled(sitemapDate: string, fetchedAt: number): boolean {
  return sitemapDate.includes('T') || fetchedAt - Date.parse(sitemapDate) > 1.5 * DAY;
}

/** The next check's plan and the reason for it, for the user. */
export function explainPlan(watch: Watch, { freshness }: WatchState, now: number): { plan: Plan; reason: string } {
  const { plan, why } = planRequest(watch, freshness, now, watch.sitemap && freshness.sitemapDate?.value);
  return { plan, reason: t(why, { count: AUDIT_EVERY }) };
}
