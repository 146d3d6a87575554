import type { VNode } from 'preact';
import { Button } from '@/components/ui/button';
import { t } from '@/lib/i18n/screens/changes';

export function ShowMore({ onClick }: { onClick: () => void }): VNode {
  return (
    <Button variant="quiet" class="show-more" onClick={onClick}>
      {t('showMore')}
    </Button>
  );
}
