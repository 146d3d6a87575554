import { CheckCheck, LayoutDashboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CheckProgress } from '@/components/status/checking';
import { UnreadPill } from '@/components/status/status-pill';
import { StorageWarning } from '@/components/status/storage-warning';
import { ActionButton } from '@/components/ui/action-button';
import { LinkButton } from '@/components/ui/button';
import { Logo } from '@/components/ui/logo';
import { Pill } from '@/components/ui/pill';
import { Tabs } from '@/components/ui/tabs';
import { Toasts } from '@/components/ui/toast';
import { useStored } from '@/components/ui/use-stored';
import { setAllRead } from '@/lib/client/history';
import { t } from '@/lib/i18n/screens/popup';
import { dashboardUrl } from '@/lib/platform/pages';
import { ChangesPanel } from './changes-panel';
import { FirstWatch } from './first-watch';
import { type Glance, readGlance } from './glance';
import { PickButtons } from './pick-buttons';
import './popup.css';
import { CheckAllButton, WatchesPanel } from './watches-panel';

export function Popup(): VNode {
  const { data: glance } = useStored(readGlance, []);
  return (
    <>
      <header class="popup-header">
        <h1>
          <Logo />
        </h1>
        <LinkButton variant="quiet" small icon={LayoutDashboard} href={dashboardUrl()}>
          {t('dashboard')}
        </LinkButton>
      </header>
      <main class="popup-main">
        <StorageWarning />
        {glance && (glance.watchCount ? <Panels glance={glance} /> : <FirstWatch />)}
        <CheckProgress />
      </main>
      <footer class="popup-footer">{glance && <PickButtons tab={glance.tab} />}</footer>
      <Toasts />
    </>
  );
}

type Panel = 'changes' | 'watches';

function Panels({ glance }: { glance: Glance }): VNode {
  const { unreadCount, watchCount, brokenCount, onPage, feed } = glance;
  const opensOnChanges = unreadCount > 0 || (feed.changes.length > 0 && onPage.length === 0);
  const [panel, setPanel] = useState<Panel>(opensOnChanges ? 'changes' : 'watches');
  const frame = useRef<HTMLDivElement>(null);
  const watchesBadge =
    brokenCount > 0 ? (
      <Pill tone="bad">{t('brokenShort', { count: brokenCount })}</Pill>
    ) : (
      <Pill>{watchCount.toLocaleString()}</Pill>
    );
  const tabs = [
    { id: 'changes', label: t('changes'), badge: <UnreadPill count={unreadCount} /> },
    { id: 'watches', label: t('watches'), badge: watchesBadge },
  ] as const;
  const select = (chosen: Panel): void => {
    setPanel(chosen);
    frame.current?.querySelector('.tab-panel')?.scrollTo(0, 0);
  };
  return (
    <div class="popup-panels" ref={frame}>
      <div class="popup-panel-action">
        {panel === 'watches' && <CheckAllButton />}
        {panel === 'changes' && unreadCount > 0 && (
          <ActionButton variant="quiet" small icon={CheckCheck} action={() => setAllRead()}>
            {t('markAllRead')}
          </ActionButton>
        )}
      </div>
      <Tabs label={t('sections')} tabs={tabs} selected={panel} onSelect={select}>
        {panel === 'changes' ? <ChangesPanel glance={glance} /> : <WatchesPanel glance={glance} />}
      </Tabs>
    </div>
  );
}
