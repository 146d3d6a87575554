import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '@/lib/i18n/screens/ui';
import { IconButton } from './button';
import { classes } from './classes';

interface TableProps {
  label: string;
  class?: string;
  /** `thead` and `tbody`. A cell may have the class `numeric` or `fit`. */
  children: ComponentChildren;
}

export function Table({ label, class: extra, children }: TableProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
    <section class="table-scroll" aria-label={label} tabIndex={0}>
      <table class={classes('table', extra)}>{children}</table>
    </section>
  );
}

/** One page of `rows`, and the pager to put below it. A new `view` (a search, a sort) starts at the first page. */
export function usePaged<Row>(rows: readonly Row[], size: number, view = ''): [Row[], VNode | null] {
  const [chosen, choose] = useState({ view, page: 0 });
  const last = Math.max(0, Math.ceil(rows.length / size) - 1);
  const page = chosen.view === view ? Math.min(chosen.page, last) : 0;
  const shown = rows.slice(page * size, (page + 1) * size);
  const go = (step: number) => (): void => choose({ view, page: page + step });
  const pager = (
    <div class="row pager">
      <span class="grow small muted" role="status">
        {t('range', { from: page * size + 1, to: page * size + shown.length, total: rows.length })}
      </span>
      <IconButton icon={ChevronLeft} label={t('previousPage')} disabled={page === 0} onClick={go(-1)} />
      <IconButton icon={ChevronRight} label={t('nextPage')} disabled={page === last} onClick={go(1)} />
    </div>
  );
  return [shown, last > 0 ? pager : null];
}
