import type { VNode } from 'preact';
import { t } from '@/lib/i18n/screens/ui';

interface ProgressProps {
  label: string;
  /** Without a total, the bar only shows that work goes on. */
  done?: number;
  total?: number;
}

export function Progress({ label, done = 0, total }: ProgressProps): VNode {
  const percent = total ? Math.round((100 * done) / total) : undefined;
  return (
    <div class="stack-tight">
      <div class="row small muted">
        <span class="grow">{label}</span>
        {total ? <span>{t('progress', { done, total })}</span> : null}
      </div>
      <div class="progress-track" role="progressbar" aria-label={label} aria-valuenow={percent}>
        <div style={percent === undefined ? undefined : { width: `${percent}%` }} />
      </div>
    </div>
  );
}
