import type { ComponentChildren, VNode } from 'preact';
import { t } from '@/lib/i18n/screens/ui';
import { Banner } from './banner';
import { Button } from './button';
import { Dialog } from './dialog';
import { useAction } from './use-action';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  /** The dialog closes when this succeeds, and shows why when it does not. */
  submit: () => Promise<unknown>;
  disabled?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function FormDialog({ title, submitLabel, submit, disabled, onClose, children }: FormDialogProps): VNode {
  const { run, busy, error } = useAction(() => submit().then(onClose));
  const actions = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button type="submit" variant="primary" busy={busy} disabled={disabled}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} onSubmit={run} actions={actions}>
      {children}
      {error && <Banner tone="bad">{error}</Banner>}
    </Dialog>
  );
}
