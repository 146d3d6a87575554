/** Monday first; 0 is Sunday. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0];

export function weekdayName(day: number, length: 'long' | 'short'): string {
  // That year began on a Sunday.
  return new Date(2023, 0, 1 + day).toLocaleDateString(undefined, { weekday: length });
}
