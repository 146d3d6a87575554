import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ShowMore } from '@/components/timeline/show-more';
import { Timeline } from '@/components/timeline/timeline';
import { Card } from '@/components/ui/card';
import { Progress } from '@/components/ui/progress';
import { t } from '@/lib/i18n/screens/watch-list';
import { useChangeSearch } from './use-change-search';

const STEP = 10;

interface ChangeMatchesProps {
  terms: string[];
  watchTexts: Map<string, string>;
}

export function ChangeMatches({ terms, watchTexts }: ChangeMatchesProps): VNode {
  const [limit, setLimit] = useState(STEP);
  const { feed, pending } = useChangeSearch(terms, watchTexts, limit);
  const isEmpty = feed?.changes.length === 0 && !pending;
  return (
    <Card flush title={t('matchingChanges')} description={isEmpty && t('noMatchingChanges')}>
      {feed && <Timeline changes={feed.changes} watches={feed.watches} />}
      {feed?.more && <ShowMore onClick={() => setLimit(limit + 3 * STEP)} />}
      {pending && !feed?.more && (
        <div class="toolbar">
          <Progress label={t('searchingOlder')} {...pending} />
        </div>
      )}
    </Card>
  );
}
