import { ArrowLeftRight, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '@/components/ui/button';
import { classes } from '@/components/ui/classes';
import { t } from '@/lib/i18n/screens/picker';
import { boxOf } from '@/lib/picker/page/marks';

interface PanelProps {
  title: string;
  wide?: boolean;
  /** The panel takes the side away from the first thing chosen, and then stays put. */
  avoid: Element | undefined;
  footer: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

export function Panel({ title, wide, avoid, footer, onClose, children }: PanelProps): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const [isLeft, setIsLeft] = useState(false);

  useLayoutEffect(() => {
    if (!panel.current?.matches(':focus-within')) panel.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    const box = avoid && boxOf(avoid);
    if (box) setIsLeft(box.left > innerWidth - box.right + innerWidth / 10);
  }, [avoid === undefined]);

  return (
    <div
      ref={panel}
      class={classes('panel', wide && 'wide', isLeft && 'left')}
      role="dialog"
      aria-label={t('product')}
      tabIndex={-1}
    >
      <div class="row panel-header">
        <div class="grow">
          <p class="eyebrow">{t('product')}</p>
          <h2>{title}</h2>
        </div>
        <IconButton icon={ArrowLeftRight} label={t('moveAside')} onClick={() => setIsLeft(!isLeft)} />
        <IconButton icon={X} label={t('close')} onClick={onClose} />
      </div>
      <div class="panel-body">{children}</div>
      <div class="stack-tight panel-footer">{footer}</div>
    </div>
  );
}
