import type { VNode } from 'preact';
import { allowSites } from '@/components/status/fix-button';
import { ActionButton } from '@/components/ui/action-button';
import { Banner } from '@/components/ui/banner';
import { sharedState } from '@/components/ui/shared-state';
import { useLoaded } from '@/components/ui/use-stored';
import { siteOf } from '@/lib/format/site';
import { t } from '@/lib/i18n/screens/status';
import { grantedSites, onSitesChanged } from '@/lib/platform/permissions';
import { siteMatcher } from '@/lib/platform/site-matcher';
import type { WatchWithState } from '@/lib/store/watches';

const NAMED_SITES = 3;

const grantsChanged = sharedState(0);
onSitesChanged(() => grantsChanged.set(grantsChanged.get() + 1));

/** Imported watches, and those whose site was taken back in the browser's settings, cannot run until this is answered. */
export function PermissionBanner({ entries }: { entries: WatchWithState[] }): VNode | null {
  const { data: granted } = useLoaded(grantedSites, [grantsChanged.use()]);
  if (!granted) return null;
  const isAllowed = siteMatcher(granted);
  const waiting = entries.map(({ watch }) => watch).filter(({ url }) => !isAllowed(url));
  const sites = [...new Set(waiting.map(({ url }) => siteOf(url)))];
  if (sites.length === 0) return null;
  const count = sites.length;
  return (
    <Banner
      tone="warn"
      title={t('permissionTitle', { count })}
      actions={
        <ActionButton small action={() => allowSites(waiting)}>
          {t('allowSites', { count })}
        </ActionButton>
      }
    >
      {t(count > NAMED_SITES ? 'permissionTextMore' : 'permissionText', {
        sites: sites.slice(0, NAMED_SITES).join(', '),
      })}
    </Banner>
  );
}
