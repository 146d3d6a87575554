import type { Anchors } from './anchors';
import type { QuarantinedRow, Readings, Row } from './record';
import type { Freshness } from './state';

/** Rows, with what is needed to normalise them. */
export interface PageRows {
  rows: Row[];
  baseUrl: string;
  locale?: string | undefined;
}

/** One page of a list, with the rows that a 304 for it stands for. */
export interface RememberedPage extends PageRows {
  url: string;
  freshness: Freshness;
  next?: string | undefined;
}

/** A row's own page. */
export interface RememberedDetail {
  url: string;
  /** Absent until the page has been read. */
  readings?: Readings | undefined;
  canonicalUrl?: string | undefined;
  /** The listing row and the sitemap's date when it was last read; empty after a failure, so that it is retried. */
  hint: string;
  readAt: number;
}

/** How many quarantined rows are kept to be shown. */
export const QUARANTINE_KEPT = 200;

/** What a check that has a new body needs, besides the records. Each part is stored, and rewritten, alone. */
export interface Memory {
  anchors?: Anchors;
  /** The keys of the last good run, in page order. */
  order?: string[];
  /** What was read from each row's markup, so that an unchanged row need not be parsed again. */
  knownRows?: string | undefined;
  quarantine?: QuarantinedRow[];
  pages?: RememberedPage[];
  details?: RememberedDetail[];
}
