import { MousePointerClick } from 'lucide-preact';
import type { VNode } from 'preact';
import { EmptyState } from '@/components/ui/empty-state';
import { t } from '@/lib/i18n/screens/popup';
import { dashboardUrl } from '@/lib/platform/pages';

export function FirstWatch(): VNode {
  return (
    <EmptyState
      icon={MousePointerClick}
      title={t('emptyTitle')}
      actions={<a href={dashboardUrl('welcome')}>{t('howItWorks')}</a>}
    >
      {t('emptyText')}
    </EmptyState>
  );
}
