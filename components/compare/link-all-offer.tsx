import type { VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import { Banner } from '@/components/ui/banner';
import { toast } from '@/components/ui/toast';
import { decide } from '@/lib/client/groups';
import { isList } from '@/lib/format/change';
import type { GroupView, Sides } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';

/** Watches of a bare price give matching nothing to go on, yet whoever groups them most likely means one product. */
export function LinkAllOffer({ view }: { view: GroupView }): VNode | null {
  const { watches, things, suggestions, decisions, isMatching } = view;
  const [first, ...others] = things;
  const isUntouched = things.length === watches.size && suggestions.length + decisions.length === 0 && !isMatching;
  if (!first || others.length === 0 || !isUntouched || [...watches.values()].some(isList)) return null;
  const pairs = others.map(([other]): Sides => [first[0], other]);
  const linkAll = async (): Promise<void> =>
    toast(t('confirmed', { count: 1 }), { undo: await decide(view.name, pairs, 'confirmed') });
  return (
    <Banner
      title={t('unmatchedTitle')}
      actions={
        <ActionButton small action={linkAll}>
          {t('linkAll')}
        </ActionButton>
      }
    >
      {t('unmatchedText')}
    </Banner>
  );
}
