import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '@/lib/i18n/screens/ui';

const LONG_TITLE = 44;

interface PageHeaderProps {
  /** Also names the browser's tab. */
  title: string;
  description?: ComponentChildren;
  actions?: ComponentChildren;
  back?: { href: string; label: string };
}

export function PageHeader({ title, description, actions, back }: PageHeaderProps): VNode {
  useEffect(() => {
    document.title = t('pageTitle', { title });
  }, [title]);
  return (
    <header class="heading">
      <div class="heading-text">
        {back && (
          <a class="back-link" href={back.href}>
            <ArrowLeft size={14} />
            <span class="truncate">{back.label}</span>
          </a>
        )}
        <h1 class={title.length > LONG_TITLE ? 'long' : undefined}>{title}</h1>
        {description && <div class="muted">{description}</div>}
      </div>
      {actions && <div class="row">{actions}</div>}
    </header>
  );
}
