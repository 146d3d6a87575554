import type { Anchors } from './anchors';
import type { StandIn } from './failure';
import type { PageRows } from './memory';
import type { Recipe } from './watch';

/** A response, or the markup of a rendered page. */
export interface Payload {
  /** After redirects. */
  url: string;
  redirected: boolean;
  contentType: string | null;
  contentLanguage: string | null;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What reading one payload gives. */
export interface Extraction extends PageRows {
  /** The next page's address, as written, when the watch has a next-page selector. */
  next?: string | undefined;
  canonicalUrl?: string | undefined;
  /** Set when the page looks like a stand-in for the watched one, although rows could be read from it. */
  resembles?: StandIn | undefined;
  /** Fresh fingerprints. They cost time, so they are made only when they will be stored. */
  learn?: () => Anchors;
  knownRows?: string | undefined;
  /** The fingerprints no longer fit well, so they should be renewed even if no record changed. */
  drifted?: boolean;
  /** Set when selectors had to move and the watch should keep the new ones. */
  repair?: { recipe: Recipe; text: string };
}
