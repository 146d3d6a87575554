import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

const icons = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface BannerProps {
  tone?: keyof typeof icons;
  title?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Banner({ tone = 'info', title, actions, children }: BannerProps): VNode {
  const Icon = icons[tone];
  return (
    <div class="banner" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon size={17} />
      <div class="heading grow">
        <div class="heading-text">
          {title && <strong>{title}</strong>}
          {children && <div>{children}</div>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
    </div>
  );
}
