import { Check, CheckCheck, CircleCheck, Minus, Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { ActionButton } from '@/components/ui/action-button';
import { EmptyState } from '@/components/ui/empty-state';
import { Pill } from '@/components/ui/pill';
import { usePaged } from '@/components/ui/table';
import { toast } from '@/components/ui/toast';
import { decide } from '@/lib/client/groups';
import type { GroupView, Sides } from '@/lib/groups/view';
import { t } from '@/lib/i18n/screens/compare';
import { type Reason, reasonsFor } from '@/lib/identity/link/reasons';
import type { Link, Verdict } from '@/lib/model/link';
import { PagedRows } from './paged-rows';
import { Pair } from './pair';
import { watchName } from './wording';

const PAGE_SIZE = 10;

function wordReason(view: GroupView, reason: Reason): string {
  if (reason.kind === 'only') return t('only', { watch: watchName(view, reason), text: reason.text });
  if (reason.kind !== 'differs') return t(reason.kind, 'text' in reason ? { text: reason.text } : {});
  return t('differs', { aspect: t(`aspect-${reason.aspect}`), a: reason.sides[0], b: reason.sides[1] });
}

function Reasons({ view, link, sides }: { view: GroupView; link: Link; sides: Sides }): VNode {
  const { alike, unlike } = reasonsFor(...sides);
  const against = [...unlike.map((reason) => wordReason(view, reason)), ...(link.contested ? [t('contested')] : [])];
  return (
    <div class="reasons small grow">
      {alike.length > 0 && (
        <p data-tone="good">
          <Plus size={14} role="img" aria-label={t('forPair')} />
          {alike.map((reason) => wordReason(view, reason)).join(' · ')}
        </p>
      )}
      {against.map((text) => (
        <p key={text} data-tone="warn">
          <Minus size={14} role="img" aria-label={t('againstPair')} />
          {text}
        </p>
      ))}
    </div>
  );
}

export function ReviewQueue({ view }: { view: GroupView }): VNode {
  const [shown, pager] = usePaged(view.suggestions, PAGE_SIZE);
  if (shown.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title={t('reviewedTitle')}>
        {t('reviewedText')}
      </EmptyState>
    );
  }
  async function say(verdict: Verdict, pairs: Sides[]): Promise<void> {
    toast(t(verdict, { count: pairs.length }), { undo: await decide(view.name, pairs, verdict) });
  }
  return (
    <>
      <div class="row">
        <p class="muted grow">{t('reviewIntro')}</p>
        {shown.length > 1 && (
          <ActionButton
            small
            icon={CheckCheck}
            action={() =>
              say(
                'confirmed',
                shown.map(({ sides }) => sides),
              )
            }
          >
            {t('confirmPage', { count: shown.length })}
          </ActionButton>
        )}
      </div>
      <PagedRows pager={pager}>
        {shown.map(({ link, sides }, place) => (
          // Keyed by place, so that the keyboard's focus stays on the button when the next pair moves up.
          <Pair key={place} view={view} sides={sides}>
            <Reasons view={view} link={link} sides={sides} />
            <Pill>{t('alike', { percent: Math.round(link.score * 100) })}</Pill>
            <ActionButton small icon={X} action={() => say('rejected', [sides])}>
              {t('different')}
            </ActionButton>
            <ActionButton small variant="primary" icon={Check} action={() => say('confirmed', [sides])}>
              {t('same')}
            </ActionButton>
          </Pair>
        ))}
      </PagedRows>
    </>
  );
}
