export interface Series {
  label: string;
  /** Oldest first. A value holds until the next point; `null` leaves a gap. */
  points: readonly { at: number; value: number | null }[];
}

export interface ChartProps {
  label: string;
  series: readonly Series[];
  format?: (value: number) => string;
}

/** Every moment of any series, then each series' value at those moments. */
export function align(series: readonly Series[]): [times: number[], ...values: (number | null)[][]] {
  const times = [...new Set(series.flatMap(({ points }) => points.map(({ at }) => at)))].sort((a, b) => a - b);
  const values = series.map(({ points }) => {
    let next = 0;
    return times.map((time) => {
      while ((points[next]?.at ?? Number.POSITIVE_INFINITY) <= time) next++;
      return points[next - 1]?.value ?? null;
    });
  });
  return [times, ...values];
}
