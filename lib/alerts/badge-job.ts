import type { Job } from '@/lib/background/job';
import { t } from '@/lib/i18n/alerts';
import { showBadge } from '@/lib/platform/badge';
import { unreadTotal } from '@/lib/store/log-totals';
import { brokenCount } from '@/lib/store/watch-queries';

const colours = { unread: '#17604a', broken: '#a8321f' };

let shownTitle: string | undefined;

/** The unread count; red, or a red "!" when nothing is unread, while a watch is broken. */
export const badgeJob: Job = async () => {
  const [unread, broken] = await Promise.all([unreadTotal(), brokenCount()]);
  const title = [
    t('badgeTitle'),
    unread && t('badgeUnread', { count: unread }),
    broken && t('badgeBroken', { count: broken }),
  ]
    .filter(Boolean)
    .join(' · ');
  if (title === shownTitle) return undefined;
  // A badge has room for four characters.
  const count = unread > 9999 ? `${Math.min(999, Math.floor(unread / 1000))}k` : String(unread || '');
  await showBadge({ text: count || (broken ? '!' : ''), colour: colours[broken ? 'broken' : 'unread'], title });
  shownTitle = title;
  return undefined;
};
