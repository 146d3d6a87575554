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
} as const;
