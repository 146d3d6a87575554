import type { ComponentChildren, VNode } from 'preact';
import { classes } from './classes';

interface CardProps {
  title?: string;
  description?: ComponentChildren;
  actions?: ComponentChildren;
  /** No padding, for a table or a list that runs from edge to edge. */
  flush?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, description, actions, flush, class: extra, children }: CardProps): VNode {
  return (
    <section class={classes('card stack', flush && 'flush', extra)}>
      {title && (
        <div class="heading">
          <div class="heading-text">
            <h2>{title}</h2>
            {description && <p class="muted">{description}</p>}
          </div>
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
