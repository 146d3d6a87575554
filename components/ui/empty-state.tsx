import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function EmptyState({ icon: Icon, title, actions, children }: EmptyStateProps): VNode {
  return (
    <div class="empty-state">
      <div class="empty-state-icon">
        <Icon size={24} />
      </div>
      <h2>{title}</h2>
      {children && <p class="muted">{children}</p>}
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}
