import type { VNode } from 'preact';
import './diff.css';

const [WIDTH, HEIGHT, INSET] = [64, 22, 3];

export function Sparkline({ values }: { values: number[] }): VNode {
  const low = Math.min(...values);
  const range = Math.max(...values) - low || 1;
  const points = values.map((value, index) => [
    INSET + ((WIDTH - 2 * INSET) * index) / (values.length - 1),
    HEIGHT - INSET - ((HEIGHT - 2 * INSET) * (value - low)) / range,
  ]);
  const [x, y] = points.at(-1) ?? [];
  return (
    <svg class="sparkline" width={WIDTH} height={HEIGHT} aria-hidden="true">
      <polyline points={points.join(' ')} />
      <circle cx={x} cy={y} r={2.5} />
    </svg>
  );
}
