import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '@/lib/i18n/screens/ui';
import { messageOf } from '@/lib/model/failure';
import { SECOND } from '@/lib/model/time';
import { Button, IconButton } from './button';
import { isTyping } from './is-typing';
import { sharedState } from './shared-state';

interface Toast {
  id: number;
  message: string;
  undo?: () => Promise<unknown>;
  failed?: boolean;
}

const toasts = sharedState<Toast[]>([]);
let lastId = 0;

/** Shows a short message in the page's `Toasts`. It replaces earlier ones, except those that can still be undone. */
export function toast(message: string, options: Pick<Toast, 'undo' | 'failed'> = {}): void {
  toasts.set([...toasts.get().filter(({ undo }) => undo), { id: ++lastId, message, ...options }]);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { failed: true });
}

function dismiss(gone: Toast): void {
  toasts.set(toasts.get().filter((shown) => shown !== gone));
}

function undo(shown: Toast): void {
  dismiss(shown);
  shown.undo?.().catch((error: unknown) => toast(messageOf(error), { failed: true, undo: shown.undo }));
}

function undoOnShortcut(event: KeyboardEvent): void {
  const latest = toasts.get().findLast((shown) => shown.undo);
  if (latest && !isTyping(event) && event.key === 'z' && (event.ctrlKey || event.metaKey)) undo(latest);
}

export function Toasts(): VNode {
  useEffect(() => {
    document.addEventListener('keydown', undoOnShortcut);
    return () => document.removeEventListener('keydown', undoOnShortcut);
  }, []);
  return (
    <div class="toasts" role="status">
      {toasts.use().map((shown) => (
        <ToastView key={shown.id} shown={shown} />
      ))}
    </div>
  );
}

function ToastView({ shown }: { shown: Toast }): VNode {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held || shown.failed) return undefined;
    const timer = setTimeout(() => dismiss(shown), (shown.undo ? 20 : 5) * SECOND);
    return () => clearTimeout(timer);
  }, [held, shown]);
  return (
    <div
      class="toast"
      data-tone={shown.failed ? 'bad' : 'neutral'}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocusIn={() => setHeld(true)}
      onFocusOut={() => setHeld(false)}
    >
      <span class="grow">{shown.message}</span>
      {shown.undo && (
        <Button small onClick={() => undo(shown)}>
          {t('undo')}
        </Button>
      )}
      <IconButton icon={X} label={t('dismiss')} onClick={() => dismiss(shown)} />
    </div>
  );
}
