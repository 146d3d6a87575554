/** The fingerprints of a watch's list and fields. */
export type Anchors = Record<string, unknown>;
