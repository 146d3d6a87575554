import { lazy } from '../lazy';
import type { ChartProps } from './series';

/** Values over time, as steps, with a table of them for screen readers. */
export const TimeChart = lazy<ChartProps>(async () => (await import('./plot')).Plot);
