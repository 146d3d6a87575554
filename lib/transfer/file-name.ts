const LONGEST_PART = 60;

/** A name that every file system takes, such as `open-permits-records-2027-01-02.csv`. */
export function fileName(parts: string[], extension: string, date = new Date()): string {
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, '0'));
  const words = parts.flatMap(
    (part) =>
      part
        .slice(0, LONGEST_PART)
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
  );
  return `${[...words, ...day].join('-')}.${extension}`;
}
