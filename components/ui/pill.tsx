import type { ComponentChildren, VNode } from 'preact';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad' | 'info' | 'unread';

interface PillProps {
  tone?: Tone;
  title?: string | undefined;
  children: ComponentChildren;
}

export function Pill({ tone = 'neutral', title, children }: PillProps): VNode {
  return (
    <span class="pill" data-tone={tone} title={title}>
      {children}
    </span>
  );
}
