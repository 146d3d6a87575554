/** In a shorter list, one row leaving the bottom as another enters at the top happens by chance. */
const SMALLEST_CONVINCING_LIST = 5;

export interface Scroll {
  /** Whether this run moved like a list of the latest entries. */
  seen: boolean;
  /** The keys that left only because newer entries pushed them off. */
  off: Set<string>;
}

/** Recognises a list that shows only its latest entries. `earlierScrolls` is how often it moved that way before. */
export function findScroll(before: string[], after: string[], earlierScrolls: number): Scroll {
  const [was, is] = [new Set(before), new Set(after)];
  const left = before.filter((key) => !is.has(key));
  if (left.length === 0 || after.length !== before.length) return { seen: false, off: new Set() };
  const allNew = (keys: string[]): boolean => keys.every((key) => !was.has(key));
  const allGone = (keys: string[]): boolean => keys.every((key) => !is.has(key));
  const known = earlierScrolls > 0;

  if (left.length === before.length) return { seen: false, off: new Set(known ? left : []) };
  if (allGone(before.slice(-left.length))) {
    // Pinned entries may stay above the new ones.
    const entersOnTop = allNew(after.slice(0, left.length));
    const entersHigh = !allNew(after.slice(-1));
    const convincing = entersOnTop && before.length >= SMALLEST_CONVINCING_LIST;
    return { seen: entersHigh, off: new Set(entersHigh && (known || convincing) ? left : []) };
  }
  // Oldest first looks just like a queue whose head was dealt with, so it has to keep happening.
  const seen = allGone(before.slice(0, left.length)) && allNew(after.slice(-left.length));
  return { seen, off: new Set(seen && earlierScrolls > 1 ? left : []) };
}
