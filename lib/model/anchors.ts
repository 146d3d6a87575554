/** The fingerprints of a watch's list and fields. */
export interface Anchors {
  /** The selectors that matched when the page was last read. */
  matched: string[];
}
