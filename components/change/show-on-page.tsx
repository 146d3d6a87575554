import { ExternalLink, LocateFixed } from 'lucide-preact';
import type { VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import { LinkButton } from '@/components/ui/button';
import { showOnPage } from '@/lib/client/picker';
import { t } from '@/lib/i18n/screens/change';
import type { Change } from '@/lib/model/change';
import type { Watch } from '@/lib/model/watch';

interface ShowOnPageProps {
  watch: Watch;
  change: Pick<Change, 'recordKey' | 'type' | 'diff'>;
  small?: boolean;
}

/** Only a web page can be highlighted; a feed, a PDF or JSON is just opened. */
export function ShowOnPage({ watch, change, small }: ShowOnPageProps): VNode {
  const look = { small, variant: small ? 'quiet' : 'primary' } as const;
  return watch.source === 'html' ? (
    <ActionButton {...look} icon={LocateFixed} action={() => showOnPage(watch, change)}>
      {t('showOnPage')}
    </ActionButton>
  ) : (
    <LinkButton {...look} external icon={ExternalLink} href={watch.url}>
      {t('openSource')}
    </LinkButton>
  );
}
