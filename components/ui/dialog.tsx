import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '@/lib/i18n/screens/ui';
import { IconButton } from './button';
import { classes } from './classes';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Makes Enter, and any button of type `submit`, call this. */
  onSubmit?: () => void;
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, onSubmit, actions, wide, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    // Closing, unlike removal, gives the focus back to whatever opened it.
    return () => opened?.close();
  }, []);
  return (
    <dialog ref={dialog} class={classes('dialog', wide && 'wide')} aria-labelledby={titleId} onCancel={onClose}>
      <form
        class="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <div class="row">
          <h2 id={titleId} class="grow">
            {title}
          </h2>
          <IconButton icon={X} label={t('close')} onClick={onClose} />
        </div>
        {children}
        {actions && <div class="row dialog-actions">{actions}</div>}
      </form>
    </dialog>
  );
}
