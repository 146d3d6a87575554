import { SearchX } from 'lucide-preact';
import type { VNode } from 'preact';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page-header';
import { t } from '@/lib/i18n/screens/dashboard';

export function NotFound({ what }: { what: 'page' | 'watch' | 'change' }): VNode {
  return (
    <>
      <PageHeader title={t('notFound')} />
      <Card>
        <EmptyState
          icon={SearchX}
          title={t(`missing-${what}`)}
          actions={<LinkButton href="#/">{t('backToWatches')}</LinkButton>}
        >
          {what !== 'page' && t('mayBeDeleted')}
        </EmptyState>
      </Card>
    </>
  );
}
