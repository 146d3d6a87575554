import type { RememberedDetail } from '@/lib/model/memory';
import { WEEK } from '@/lib/model/time';
import { AUDIT_EVERY } from './plan';

/**
 * Which detail pages to fetch: those whose hint is new, and a share of the longest unread, large enough that every
 * page has its turn within the audit period.
 */
export function detailsToRead(hints: Map<string, string>, known: Map<string, RememberedDetail>, now: number): string[] {
  const hinted: string[] = [];
  const resting: RememberedDetail[] = [];
  for (const [url, hint] of hints) {
    const detail = known.get(url);
    if (detail?.hint === hint && now - detail.readAt < WEEK) resting.push(detail);
    else hinted.push(url);
  }
  const sample = resting.sort((a, b) => a.readAt - b.readAt).slice(0, Math.ceil(hints.size / AUDIT_EVERY));
  return [...hinted, ...sample.map(({ url }) => url)];
}
