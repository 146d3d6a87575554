import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import Plotter from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { t } from '@/lib/i18n/screens/ui';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/model/time';
import { formatMoment } from '../time';
import './chart.css';
import { align, type ChartProps } from './series';

const HEIGHT = 220;
const MOST_DOTS = 40;
const COLOURS = 6;
const ROWS_READ_OUT = 200;
const TIME_STEPS = [
  ...[1, 5, 15, 30].map((count) => count * SECOND),
  ...[1, 5, 15, 30].map((count) => count * MINUTE),
  ...[1, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 3, 7, 15, 30, 60, 90, 180, 365, 730, 1825].map((count) => count * DAY),
];
const darkScheme = matchMedia('(prefers-color-scheme: dark)');

const colourOf = (index: number): string => `--series-${(index % COLOURS) + 1}`;

/** Keeps the first and last point off the edges, and gives a single moment some width. */
function paddedRange(first: number, last: number): [number, number] {
  const padding = Math.max(2 * SECOND, (last - first) * 0.015);
  return [first - padding, last + padding];
}

function timeTicks(_plot: Plotter, times: number[], _axis: number, _space: number, step: number): string[] {
  const day = { month: 'short', day: 'numeric' } as const;
  const clock = { hour: 'numeric', minute: '2-digit', second: step < MINUTE ? '2-digit' : undefined } as const;
  const month = { month: 'short', year: 'numeric' } as const;
  const parts = step >= 28 * DAY ? month : step >= DAY ? day : step >= DAY / 4 ? { ...day, ...clock } : clock;
  return times.map((time) => new Date(time).toLocaleString(undefined, parts));
}

export function Plot({ label, series, format = (value) => value.toLocaleString() }: ChartProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [pointed, point] = useState<number | null>(null);
  const [times, ...values] = align(series);
  const drawn = JSON.stringify([times, values]);

  useEffect(() => {
    const element = frame.current as HTMLDivElement;
    const token = (name: string) => (): string => getComputedStyle(element).getPropertyValue(name);
    const axis = { stroke: token('--ink-soft'), font: `11px ${token('--font')()}`, ticks: { show: false } };
    const options: Plotter.Options = {
      width: element.clientWidth,
      height: HEIGHT,
      ms: 1,
      padding: [10, 28, 0, 0],
      scales: { x: { range: (_plot, first, last) => paddedRange(first, last) } },
      legend: { show: false },
      cursor: { y: false },
      hooks: { setCursor: [({ cursor }) => point(cursor.idx ?? null)] },
      axes: [
        { ...axis, grid: { show: false }, size: 30, space: 110, incrs: TIME_STEPS, values: timeTicks },
        {
          ...axis,
          grid: { stroke: token('--line'), width: 1 },
          space: 40,
          size: (_plot, ticks) => 16 + 7 * Math.max(3, ...(ticks ?? []).map((tick) => tick.length)),
          values: (_plot, ticks) => ticks.map(format),
        },
      ],
      series: [
        {},
        ...series.map((_line, index) => ({
          stroke: token(colourOf(index)),
          fill: series.length === 1 ? () => `${token(colourOf(index))()}18` : undefined,
          width: 2,
          paths: Plotter.paths.stepped?.({ align: 1 }),
          points: { show: times.length <= (series.length > 1 ? 1 : MOST_DOTS), size: 6, fill: token('--surface') },
        })),
      ],
    };
    const plot = new Plotter(options, [times, ...values], element);
    const resizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizes.observe(element);
    const redraw = (): void => plot.redraw();
    darkScheme.addEventListener('change', redraw);
    return () => {
      darkScheme.removeEventListener('change', redraw);
      resizes.disconnect();
      plot.destroy();
    };
  }, [drawn]);

  const shown = Math.min(pointed ?? times.length, times.length - 1);
  const read = (line: number, index: number): string => {
    const value = values[line]?.[index] ?? null;
    return value === null ? '–' : format(value);
  };
  const firstRow = Math.max(0, times.length - ROWS_READ_OUT);
  return (
    <figure class="chart">
      <div class="chart-legend" aria-hidden="true">
        {series.map((line, index) => (
          <span key={index} class="chart-key" style={{ '--colour': `var(${colourOf(index)})` }}>
            {line.label} <strong>{read(index, shown)}</strong>
          </span>
        ))}
        <span class="chart-time">{shown >= 0 && formatMoment(times[shown] as number)}</span>
      </div>
      <div ref={frame} class="chart-frame" aria-hidden="true" />
      <div class="visually-hidden">
        <table>
          <caption>{label}</caption>
          <thead>
            <tr>
              <th>{t('time')}</th>
              {series.map((line, index) => (
                <th key={index}>{line.label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {times.slice(firstRow).map((time, row) => (
              <tr key={time}>
                <th scope="row">{formatMoment(time)}</th>
                {series.map((_line, index) => (
                  <td key={index}>{read(index, firstRow + row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
