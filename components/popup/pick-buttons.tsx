import { MousePointerClick, Tag } from 'lucide-preact';
import type { VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import { type PickableTab, pickOnTab, watchProductOnTab } from '@/lib/client/picker';
import { t } from '@/lib/i18n/screens/popup';

export function PickButtons({ tab }: { tab: PickableTab | undefined }): VNode {
  // The picker opens in the page, which the popup would cover.
  const thenClose = (start: (tab: PickableTab) => Promise<void>) => (): Promise<void> | undefined =>
    tab && start(tab).then(() => window.close());
  return (
    <>
      <ActionButton variant="primary" icon={MousePointerClick} disabled={!tab} action={thenClose(pickOnTab)}>
        {t('pick')}
      </ActionButton>
      <ActionButton icon={Tag} disabled={!tab} action={thenClose(watchProductOnTab)}>
        {t('watchProduct')}
      </ActionButton>
      {!tab && <p class="small muted">{t('notAPage')}</p>}
    </>
  );
}
