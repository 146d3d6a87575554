const MEGABYTE = 1_000_000;

export const limits = {
  responseBytes: 20 * MEGABYTE,
  recordsPerWatch: 50_000,
  requestSeconds: 30,
  pagesPerList: 100,
  unpackedImportBytes: 200 * MEGABYTE,
  shortestIntervalSeconds: 30,
  /** Browsers stop nesting HTML elements at 512, so anything deeper is not an ordinary page. */
  nestingDepth: 512,
  /** HTML gets more room, since a page that forgets its end tags nests without meaning to. */
  unclosedElements: 2000,
} as const;
