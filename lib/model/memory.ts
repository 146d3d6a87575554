import type { Anchors } from './anchors';
import type { QuarantinedRow, Row } from './record';
import type { Freshness } from './state';

/** One fetched page of a list, or one row's detail page, with the rows that a 304 for it stands for. */
export interface RememberedPage {
  url: string;
  freshness: Freshness;
  rows: Row[];
  /** The address that the page's links resolve against, and its language. */
  baseUrl: string;
  locale?: string | undefined;
  next?: string | undefined;
  canonicalUrl?: string | undefined;
}

export interface RememberedDetail extends RememberedPage {
  /** The listing row as it was when the detail page was last read. */
  listing: string;
  readAt: number;
}

/** What a check that has a new body needs, besides the records. Each part is stored, and rewritten, alone. */
export interface Memory {
  anchors?: Anchors;
  /** The keys of the last good run, in page order. */
  order?: string[];
  quarantine?: QuarantinedRow[];
  pages?: RememberedPage[];
  details?: RememberedDetail[];
}
