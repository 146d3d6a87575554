import { ArrowDownUp, Bell, CircleHelp, Eye, History, type LucideIcon, Scale, Settings } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { UnreadPill } from '@/components/status/status-pill';
import { Logo } from '@/components/ui/logo';
import { Pill } from '@/components/ui/pill';
import { useStored } from '@/components/ui/use-stored';
import { t } from '@/lib/i18n/screens/dashboard';
import { failingChannels } from '@/lib/store/alerts/channels';
import { unreadTotal } from '@/lib/store/log-totals';
import { brokenCount } from '@/lib/store/watch-queries';

/** The section that each deeper page belongs to. */
const parents: Record<string, string> = { watch: '', edit: '', new: '', change: 'changes' };

export function Navigation({ page }: { page: string }): VNode {
  const { data: [unread, broken, failing] = [] } = useStored(
    () => Promise.all([unreadTotal(), brokenCount(), failingChannels()]),
    [],
  );
  const link = (route: string, Icon: LucideIcon, label: string, badge?: ComponentChildren): VNode => (
    <a class="nav-link" href={`#/${route}`} aria-current={route === (parents[page] ?? page) ? 'page' : undefined}>
      <Icon size={17} />
      <span class="grow">{label}</span>
      {badge}
    </a>
  );
  const trouble = (kind: 'broken' | 'failing', count = 0): VNode | false =>
    count > 0 && <Pill tone="bad">{t(kind, { count })}</Pill>;
  return (
    <nav class="sidebar" aria-label={t('navigation')}>
      <Logo />
      {link('', Eye, t('watches'), trouble('broken', broken))}
      {link('changes', History, t('changes'), <UnreadPill count={unread} />)}
      {link('compare', Scale, t('compare'))}
      {link('channels', Bell, t('channels'), trouble('failing', failing?.length))}
      {link('transfer', ArrowDownUp, t('transfer'))}
      {link('settings', Settings, t('settings'))}
      {link('welcome', CircleHelp, t('welcome'))}
    </nav>
  );
}
