import type { ComponentChildren, VNode } from 'preact';

export interface Stat {
  label: string;
  value: ComponentChildren;
  note?: ComponentChildren;
}

/** A row of labelled figures. */
export function Stats({ stats }: { stats: Stat[] }): VNode {
  return (
    <dl class="stats">
      {stats.map(({ label, value, note }) => (
        <div key={label}>
          <dt class="eyebrow">{label}</dt>
          <dd class="stat-value">{value}</dd>
          {note && <dd class="small muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
