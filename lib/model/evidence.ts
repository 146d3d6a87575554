import type { Value } from './record';

/** The payload behind a baseline or a change. */
export interface Evidence {
  watchId: string;
  at: number;
  url: string;
  contentType: string | null;
  /** SHA-256 of the payload before compression. */
  sha256: string;
  gzip: Blob;
  pinned: boolean;
}

/** The records just before a silent re-baseline, which the change log alone could not bring back. */
export interface Checkpoint {
  watchId: string;
  at: number;
  records: { key: string; values: Record<string, Value> }[];
}
