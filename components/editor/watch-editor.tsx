import { SearchX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { useStored } from '@/components/ui/use-stored';
import { t } from '@/lib/i18n/screens/editor';
import { definitionOf, readWatch } from '@/lib/store/watches';
import { blankWatch } from './kinds';
import { WatchForm } from './watch-form';
import './editor.css';

/** Without an id, makes a new watch. */
export function WatchEditor({ watchId }: { watchId?: string | undefined }): VNode {
  const blank = useMemo(blankWatch, [watchId]);
  if (watchId === undefined) return <WatchForm base={blank} isNew />;
  return <StoredWatchEditor key={watchId} watchId={watchId} />;
}

function StoredWatchEditor({ watchId }: { watchId: string }): VNode | null {
  const { data, error } = useStored(async () => ({ found: await readWatch(watchId) }), [watchId]);
  if (data?.found) return <WatchForm base={definitionOf(data.found.watch)} isNew={false} />;
  if (!data && !error) return null;
  return (
    <EmptyState
      icon={SearchX}
      title={error ?? t('missing')}
      actions={<LinkButton href="#/">{t('allWatches')}</LinkButton>}
    />
  );
}
