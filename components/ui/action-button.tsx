import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, type ButtonProps, IconButton } from './button';
import { toastError } from './toast';
import { useAction } from './use-action';

type ActionButtonProps = ButtonProps & { action: () => unknown };

/** A button that is busy while its action runs, and shows a failure as a toast. */
export function ActionButton({ action, busy, ...rest }: ActionButtonProps): VNode {
  const running = useAction(action, toastError);
  return <Button {...rest} busy={busy || running.busy} onClick={() => running.run()} />;
}

export function ActionIcon({ action, busy, ...rest }: ActionButtonProps & { label: string; icon: LucideIcon }): VNode {
  const running = useAction(action, toastError);
  return <IconButton {...rest} busy={busy || running.busy} onClick={() => running.run()} />;
}
