import type { StandIn } from './failure';
import type { Value } from './record';
import type { Run } from './run';

/** `unproven` is a weak ETag that has not yet been seen to hold still. */
export type Trust = 'unproven' | 'trusted' | 'rotating' | 'frozen';

export interface Validator {
  /** The server's own string, or undefined after an edit, when only what was learned of the server is kept. */
  value?: string;
  trust: Trust;
  /** Equal bodies in a row over which it stayed the same. */
  steady: number;
}

/** What lets the next check avoid a download or a parse of one address. */
export interface Freshness {
  etag?: Validator;
  lastModified?: Validator;
  sitemapDate?: Validator;
  bodyHash?: string;
  /** Of the part of the page that a list's selectors can see, which often stays the same while the rest does not. */
  listDigest?: string | undefined;
  bodyBytes: number;
  /** Checks answered by 304 or skipped since the last full fetch. */
  unaudited: number;
  fetchedAt: number;
}

export interface Counters {
  checks: number;
  /** Checks that logged a change. */
  changed: number;
  rows: number;
  /** Rows that collapsed into another. */
  duplicates: number;
  /** Requests that were never sent, and requests answered by 304. */
  skipped: number;
  notModified: number;
  bytesFetched: number;
  bytesSaved: number;
}

/** The last good run, which a 304 repeats. */
export interface Observation {
  at: number;
  url: string;
  /** Distinct records on the page. */
  size: number;
  /** Stored records that were not on the page. */
  absent: number;
  quarantined: number;
  /** Fields that matched nothing in any row. */
  goneFields: string[];
  /** Set when the watched page itself looks like a sign-in or maintenance page. */
  resembles?: StandIn | undefined;
  /** The definition that it was read with, to tell what an edit touched. */
  definition: DefinitionMarks;
}

export interface DefinitionMarks {
  scope: string;
  key: string[];
  /** For each field: where it is read from, and how it is read. */
  fields: Record<string, [place: string, manner: string]>;
}

/** The small part of a watch that changes with every check. Lists of watches need nothing else. */
export interface WatchState {
  watchId: string;
  /** Absent while paused, which keeps the watch out of the index of that name. */
  nextDue?: number;
  lastRun?: Run;
  observation?: Observation;
  freshness: Freshness;
  /** The key that was inferred, when the watch gives none. */
  inferredKey?: string[];
  /** The size of the last accepted run, and how many runs in a row were held for falling well short of it. */
  acceptedSize: number;
  shrunkRuns: number;
  /** How often entries were seen to scroll off the end of the list. */
  scrolls: number;
  failures: number;
  /** When the user was last told that the watch is broken; absent while it is not. */
  brokenNoticeAt?: number;
  lastChangeAt?: number;
  repairedAt?: number;
  recordCount: number;
  /** Raised whenever the stored records are rewritten. */
  recordsVersion: number;
  /** For a watch of one record: its values, so that lists can show them without loading records. */
  headline?: Record<string, Value>;
  counters: Counters;
}

export function initialState(watchId: string): WatchState {
  return {
    watchId,
    freshness: emptyFreshness(),
    acceptedSize: 0,
    shrunkRuns: 0,
    scrolls: 0,
    failures: 0,
    recordCount: 0,
    recordsVersion: 0,
    counters: {
      checks: 0,
      changed: 0,
      rows: 0,
      duplicates: 0,
      skipped: 0,
      notModified: 0,
      bytesFetched: 0,
      bytesSaved: 0,
    },
  };
}

export function emptyFreshness(): Freshness {
  return { bodyBytes: 0, unaudited: 0, fetchedAt: 0 };
}

/** Forgets the validators and the body hash, but not which validators the server was caught lying with. */
export function forgetValidators({ etag, lastModified, sitemapDate }: Freshness): Freshness {
  const distrusted = (validator?: Validator): Validator | undefined =>
    validator?.trust === 'frozen' ? { trust: 'frozen', steady: 0 } : undefined;
  return {
    ...emptyFreshness(),
    etag: distrusted(etag),
    lastModified: distrusted(lastModified),
    sitemapDate: distrusted(sitemapDate),
  };
}

export type Status = 'new' | 'ok' | 'held' | 'failing' | 'broken' | 'paused';

export function statusOf(watch: { paused: boolean }, state: WatchState): Status {
  if (state.brokenNoticeAt !== undefined) return 'broken';
  if (state.lastRun?.outcome === 'failed') return 'failing';
  if (state.lastRun?.outcome === 'held') return 'held';
  if (watch.paused) return 'paused';
  return state.lastRun ? 'ok' : 'new';
}
