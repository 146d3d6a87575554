import type { Anchors } from './anchors';
import type { Row } from './record';
import type { Recipe } from './watch';

/** A response, or the markup of a rendered page. */
export interface Payload {
  /** After redirects. */
  url: string;
  contentType: string | null;
  contentLanguage: string | null;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What reading one payload gives. */
export interface Extraction {
  rows: Row[];
  baseUrl: string;
  /** The language that the page declares. */
  locale?: string | undefined;
  /** The next page's address, as written, when the watch has a next-page selector. */
  next?: string | undefined;
  canonicalUrl?: string | undefined;
  /** Fresh fingerprints. They cost time, so they are made only when they will be stored. */
  learn?: () => Anchors;
  /** Set when selectors had to move and the watch should keep the new ones. */
  repair?: { recipe: Recipe; text: string };
}
