const BYTE_UNITS = ['kilobyte', 'megabyte', 'gigabyte'];

export function formatBytes(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length, Math.max(1, Math.floor(Math.log10(bytes) / 3)));
  const unit = BYTE_UNITS[power - 1];
  return (bytes / 1000 ** power).toLocaleString(undefined, { style: 'unit', unit, maximumFractionDigits: 1 });
}

let percent: Intl.NumberFormat | undefined;

/** Small shares keep two digits, so that a real change never reads as 0%. */
export function formatPercent(share: number): string {
  percent ??= new Intl.NumberFormat(undefined, {
    style: 'percent',
    maximumFractionDigits: 1,
    maximumSignificantDigits: 2,
    roundingPriority: 'morePrecision',
  });
  return percent.format(share);
}
