import type { VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import { pickAgain } from '@/lib/client/picker';
import { acceptSize } from '@/lib/client/watches';
import { t } from '@/lib/i18n/screens/status';
import type { Cause } from '@/lib/model/failure';
import type { Watch } from '@/lib/model/watch';
import { dashboardUrl, openTab } from '@/lib/platform/pages';
import { requestSites } from '@/lib/platform/permissions';
import type { WatchWithState } from '@/lib/store/watches';
import { checkNow } from './checking';

/** Must be called straight from a click. */
export async function allowSites(watches: Watch[]): Promise<void> {
  if (!(await requestSites(watches.map(({ url }) => url)))) throw new Error(t('notAllowed'));
  await checkNow(watches.map(({ id }) => id));
}

/** The popup cannot become the dashboard, so it opens one. */
async function goTo(url: string): Promise<void> {
  if (new URL(url).pathname === location.pathname) location.assign(url);
  else await openTab(url);
}

const fixes = {
  allow: (watch: Watch) => allowSites([watch]),
  signIn: ({ url }: Watch) => openTab(url),
  openPage: ({ url }: Watch) => openTab(url),
  pickAgain,
  edit: ({ id }: Watch) => goTo(dashboardUrl('edit', id)),
  freeSpace: () => goTo(dashboardUrl('settings')),
  retry: ({ id }: Watch) => checkNow([id]),
  accept: ({ id }: Watch) => acceptSize(id).then(() => checkNow([id])),
};

type Fix = keyof typeof fixes;

const fixFor: Record<Cause, Fix> = {
  permission: 'allow',
  'sign-in': 'signIn',
  consent: 'openPage',
  challenge: 'openPage',
  redirect: 'openPage',
  blank: 'openPage',
  selector: 'pickAgain',
  pattern: 'edit',
  format: 'edit',
  'no-key': 'edit',
  limit: 'edit',
  render: 'edit',
  storage: 'freeSpace',
  network: 'retry',
  offline: 'retry',
  timeout: 'retry',
  status: 'retry',
  'rate-limited': 'retry',
  maintenance: 'retry',
  unstable: 'retry',
  unexpected: 'retry',
};

function fixOf({ watch, state }: WatchWithState): Fix {
  if (state.lastRun?.outcome === 'held') return state.shrunkRuns > 0 ? 'accept' : 'retry';
  const fix = fixFor[state.lastRun?.cause ?? 'unexpected'];
  // Only a web page can be picked on.
  return fix === 'pickAgain' && watch.source !== 'html' ? 'edit' : fix;
}

/** The next step for a watch whose last check failed or was held. */
export function FixButton({ entry }: { entry: WatchWithState }): VNode {
  const fix = fixOf(entry);
  return (
    <ActionButton small action={() => fixes[fix](entry.watch)}>
      {t(`fix-${fix}`)}
    </ActionButton>
  );
}
