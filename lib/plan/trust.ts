import type { Freshness, Validator } from '@/lib/model/state';

/** A site that was redeployed once should not be downloaded in full for ever. */
const STEADY_BODIES_TO_FORGIVE = 3;

const VALIDATORS = ['etag', 'lastModified', 'sitemapDate'] as const;
export type ValidatorName = (typeof VALIDATORS)[number];

/** What came with a full body. */
export interface Sighting extends Partial<Record<ValidatorName, string>> {
  bodyHash: string;
  bodyBytes: number;
  at: number;
}

/** What to remember after a full body that was read without fault. */
export function afterBody(before: Freshness, seen: Sighting, recordsDiffer: boolean): Freshness {
  const after: Freshness = { bodyHash: seen.bodyHash, bodyBytes: seen.bodyBytes, unaudited: 0, fetchedAt: seen.at };
  for (const name of VALIDATORS) {
    const validator = judge(before[name], seen[name], before.bodyHash === seen.bodyHash, recordsDiffer);
    if (validator) after[name] = validator;
  }
  return after;
}

/** What to remember after a 304 or a skip. The sitemap may have a new date for the page that the server vouched for. */
export function afterHint(before: Freshness, sitemapDate?: string): Freshness {
  const after = { ...before, unaudited: before.unaudited + 1 };
  if (sitemapDate && before.sitemapDate?.trust === 'trusted')
    after.sitemapDate = { ...before.sitemapDate, value: sitemapDate };
  return after;
}

function judge(
  before: Validator | undefined,
  value: string | undefined,
  sameBody: boolean,
  recordsDiffer: boolean,
): Validator | undefined {
  if (before?.trust === 'frozen') return before;
  if (value === undefined) return undefined;
  if (!before) return { value, trust: value.startsWith('W/') ? 'unproven' : 'trusted', steady: 0 };
  if (value !== before.value) return { value, trust: sameBody ? 'rotating' : before.trust, steady: 0 };
  if (!sameBody) return recordsDiffer ? { trust: 'frozen', steady: 0 } : before;
  const steady = before.steady + 1;
  const stillSuspect = before.trust === 'rotating' && steady < STEADY_BODIES_TO_FORGIVE;
  return { value, trust: stillSuspect ? 'rotating' : 'trusted', steady };
}

/** The validators that were caught out between two states. */
export function downgrades(
  before: Freshness,
  after: Freshness,
): { name: ValidatorName; trust: 'rotating' | 'frozen' }[] {
  return VALIDATORS.flatMap((name) => {
    const trust = after[name]?.trust;
    return (trust === 'rotating' || trust === 'frozen') && trust !== before[name]?.trust ? { name, trust } : [];
  });
}
