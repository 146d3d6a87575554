import type { VNode } from 'preact';
import { lazy } from '@/components/ui/lazy';
import { WatchesPage } from '@/components/watch-list/watches-page';
import { NotFound } from './not-found';

const WelcomePage = lazy(async () => (await import('@/components/welcome/welcome-page')).WelcomePage);
const ChangesPage = lazy(async () => (await import('@/components/change/changes-page')).ChangesPage);
const ChangePage = lazy(async () => (await import('@/components/change/change-page')).ChangePage);
const WatchPage = lazy(async () => (await import('@/components/watch/watch-page')).WatchPage);
const ChannelsPage = lazy(async () => (await import('@/components/alerts/channels-page')).ChannelsPage);
const ComparePage = lazy(async () => (await import('@/components/compare/compare-page')).ComparePage);
const TransferPage = lazy(async () => (await import('@/components/transfer/transfer-page')).TransferPage);
const WatchEditor = lazy(async () => (await import('@/components/editor/watch-editor')).WatchEditor);
const SettingsPage = lazy(async () => (await import('@/components/settings/settings-page')).SettingsPage);

export function RoutedPage({ route: [page = '', id = '', tab] }: { route: string[] }): VNode {
  switch (page) {
    case '':
      return <WatchesPage />;
    case 'welcome':
      return <WelcomePage />;
    case 'changes':
      return <ChangesPage />;
    case 'change':
      return <ChangePage changeId={id} />;
    case 'watch':
      return <WatchPage watchId={id} tab={tab} />;
    case 'edit':
      return <WatchEditor watchId={id} />;
    case 'new':
      return <WatchEditor />;
    case 'compare':
      return <ComparePage group={id || undefined} />;
    case 'transfer':
      return <TransferPage />;
    case 'channels':
      return <ChannelsPage />;
    case 'settings':
      return <SettingsPage />;
    default:
      return <NotFound what="page" />;
  }
}
