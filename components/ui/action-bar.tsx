import type { ComponentChildren, VNode } from 'preact';
import './styles/action-bar.css';

/** The buttons that end a long form, kept in sight at the bottom of the window. */
export function ActionBar({ status, children }: { status: string; children: ComponentChildren }): VNode {
  return (
    <div class="card row action-bar">
      <span class="grow muted" role="status">
        {status}
      </span>
      {children}
    </div>
  );
}
