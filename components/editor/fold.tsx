import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Pill } from '@/components/ui/pill';
import { t } from '@/lib/i18n/screens/editor';

/** Options that most watches do without. */
export function Fold({
  title,
  inUse,
  children,
}: {
  title: string;
  inUse: unknown;
  children: ComponentChildren;
}): VNode {
  return (
    <details class="fold">
      <summary>
        <ChevronRight size={16} />
        {title}
        {inUse ? <Pill tone="accent">{t('inUse')}</Pill> : null}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
